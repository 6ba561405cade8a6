// The life of an inode: how it is made, and when its space and its memory come back.

import { amended } from '../amended.ts';
import { reusesNumber } from '../chance.ts';
import type { Account } from './account.ts';
import type { Times } from './calls.ts';
import { Digest } from './digest.ts';
import { inodeAt, ROOT, update } from './state.ts';
import type { File, Folder, Inode, Link, Slot, State } from './state.ts';
import { listOf, NO_BYTES, NO_INODE, wholeNames } from './versions.ts';

/** A series is longer than a run has moves, and all of them lie below a project's numbers. */
const [SERIES, SERIES_LENGTH] = [2 ** 27, 2 ** 18];
/** No more numbers than this are kept to be used again. */
const MOST_FREED = 16;
const UMASK = 0o022;
/** Roughly the memory of an inode, apart from its bytes. */
const INODE_WEIGHT = 500;

function timesAt(now: number): Times {
  return { atimeMs: now, mtimeMs: now, ctimeMs: now, birthtimeMs: now };
}

function blank(ino: number, mode: number, now: number): Omit<Link, 'kind' | 'target'> {
  const times = timesAt(now);
  return { ino, mode: mode & 0o7777 & ~UMASK, uid: 0, gid: 0, times, slots: [], opened: 0 };
}

/** From where it is made and how many were made there before, so that it does not depend on the schedule. */
export function nextInodeNumber({ made }: State, { folder, name }: Slot): number {
  const series = 1 + Math.floor(new Digest().number(folder).text(name).fraction() * SERIES);
  const count = made.get(series) ?? 0;
  made.set(series, count + 1);
  return series * SERIES_LENGTH + count;
}

export function newFile(ino: number, mode: number, now = 0): File {
  const atRisk = { unsynced: undefined, dropped: undefined, beforeCut: undefined };
  return { kind: 'file', ...blank(ino, mode, now), bytes: NO_BYTES, synced: NO_BYTES, ...atRisk };
}

export function newFolder(ino: number, mode: number, now = 0): Folder {
  const names = wholeNames([]);
  return { kind: 'folder', ...blank(ino, mode, now), names, synced: names, subfolders: 0 };
}

export function newLink(ino: number, target: string, now = 0): Link {
  return { kind: 'link', ...blank(ino, 0, now), mode: 0o777, target };
}

/** Times never go back, so the order of independent changes to one folder leaves no mark. */
export function setTimes(state: State, dated: Account['dated'], now: number): void {
  for (const [ino, dating] of dated) {
    // A folder that syncs itself can sweep away what the call has just removed.
    const inode = inodeAt(state, ino) as Inode | undefined;
    if (!inode) continue;
    const ctimeMs = Math.max(now, inode.times.ctimeMs);
    const mtimeMs = dating === 'changed' ? inode.times.mtimeMs : ctimeMs;
    if (dating === 'born') update(state, inode, { times: timesAt(now) });
    else if (ctimeMs !== inode.times.ctimeMs || mtimeMs !== inode.times.mtimeMs) {
      update(state, inode, { times: amended(inode.times, { mtimeMs, ctimeMs }) });
    }
  }
}

/** Puts a new inode into the table. */
export function addInode(state: State, inode: Inode): void {
  const [number, ...others] = state.freed;
  const isReused = number !== undefined && reusesNumber(state.seed, inode.ino);
  if (isReused) state.freed = others;
  state.inodes.set(inode.ino, isReused ? amended(inode, { number }) : inode);
  state.account.date(inode.ino, 'born');
}

/** Roughly the memory that an inode keeps alive. */
export function weightOfInode(inode: Inode): number {
  if (inode.kind === 'link') return INODE_WEIGHT;
  const bytes = inode.kind === 'file' ? inode.synced.size : 0;
  return INODE_WEIGHT + bytes + (inode.unsynced?.weight ?? 0);
}

/** A file's space comes back once it has no name and nobody has it open. */
export function freeIfUnused(state: State, inode: Inode): void {
  if (inode.slots.length > 0 || inode.opened > 0) return;
  if (inode.kind === 'file') state.used -= inode.bytes.size;
  if (state.seed > 0) {
    const numbers = [...state.freed, inode.number ?? inode.ino];
    state.freed = numbers.sort((a, b) => a - b).slice(0, MOST_FREED);
  }
  state.cache.forget(inode.ino);
  state.garbage += weightOfInode(inode);
}

/**
 * Drops the inodes that not even a power cut can bring back, once there could be many. Only the
 * sync of a folder leaves any.
 */
export function sweep(state: State): void {
  if (state.garbage < (4 + state.inodes.size / 2) * INODE_WEIGHT) return;
  const needed = new Set([ROOT, ...[...state.openFiles.values()].map(({ ino }) => ino)]);
  // The set grows while it is walked.
  for (const ino of needed) {
    const inode = inodeAt(state, ino);
    if (inode.kind !== 'folder') continue;
    for (const [, child] of listOf(inode.synced)) needed.add(child);
    for (let log = inode.unsynced; log; log = log.previous) {
      for (const { folder, after } of log.item.edits) {
        needed.add(folder);
        if (after !== NO_INODE) needed.add(after);
      }
    }
  }
  for (const ino of state.inodes.keys()) if (!needed.has(ino)) state.inodes.delete(ino);
  state.garbage = 0;
}
