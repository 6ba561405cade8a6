// The disk as a reader sees it.

import { Buffer } from 'node:buffer';
import { posix } from 'node:path';
import type { DiskContents } from '../../trace/outcome.ts';
import type { DiskEntry } from '../../trace/values.ts';
import { TEMPORARY_FOLDER, WORKING_FOLDER } from './calls.ts';
import { childPath, ROOT_PATH, subtree } from './paths.ts';
import { differing, merged, touchedBy, without } from './ranges.ts';
import { inodeAt, itemsOf, ROOT } from './state.ts';
import type { File, Inode, State } from './state.ts';
import { byKey, listOf } from './versions.ts';

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });
const validUtf8 = new TextDecoder('utf-8', { fatal: true });

function textOf({ cache }: State, { ino, bytes }: File): string {
  return (bytes.text ??= utf8.decode(cache.whole(ino, bytes)));
}

/** A file's bytes, if its text does not give them back. */
function binaryOf(state: State, file: File): Uint8Array | undefined {
  if (!textOf(state, file).includes('\ufffd')) return undefined;
  const bytes = state.cache.whole(file.ino, file.bytes);
  try {
    validUtf8.decode(bytes);
  } catch {
    return bytes;
  }
}

/** The folders that every disk has are not news, but the temporary one is shown while in use. */
function isListed(path: string, inode: Inode): boolean {
  if (path === ROOT_PATH + TEMPORARY_FOLDER) return inode.kind !== 'folder' || inode.names.size > 0;
  return path !== ROOT_PATH && path !== '.';
}

function holdsTheSame(state: State, original: Inode | undefined, inode: Inode): boolean {
  if (original?.kind === 'link' && inode.kind === 'link') return original.target === inode.target;
  if (original?.kind !== 'file' || inode.kind !== 'file') return original?.kind === inode.kind;
  if (original.bytes === inode.bytes) return true;
  if (original.bytes.size !== inode.bytes.size) return false;
  const [before, now] = [original, inode].map(({ ino, bytes }) => state.cache.whole(ino, bytes));
  return before.every((byte, index) => byte === now[index]);
}

/** A path from the disk's working folder, as an outcome has it: from the project's. */
export function shownPath({ lower }: State, path: string): string {
  if (!lower || lower.cwd === '.') return path;
  return posix.relative(posix.join(WORKING_FOLDER, lower.cwd), posix.resolve(WORKING_FOLDER, path));
}

/** Sorted by path. Of a project it has only what differs, from the project's working folder. */
export function contentsOf(state: State): DiskContents {
  const [files, bytes, links]: [string, string][][] = [[], [], []];
  const folders: string[] = [];
  const { lower, attached } = state;
  const gone = new Map([...attached].map((ino) => [lower!.pathOf(ino)!, lower!.row(ino)!]));
  const shown = (path: string): string => shownPath(state, path);
  for (const [place, inode] of subtree(state, ROOT_PATH, inodeAt(state, ROOT)).sort(byKey)) {
    const original = gone.get(place);
    gone.delete(place);
    if (!lower?.isShown(place) && holdsTheSame(state, original, inode)) continue;
    const path = shown(place);
    if (inode.kind === 'link') links.push([path, inode.target]);
    if (inode.kind === 'folder' && inode.names.size === 0 && isListed(place, inode))
      folders.push(path);
    if (inode.kind !== 'file') continue;
    files.push([path, textOf(state, inode)]);
    const binary = binaryOf(state, inode);
    if (binary) bytes.push([path, Buffer.from(binary).toString('base64')]);
  }
  const { fromEntries } = Object;
  return {
    files: fromEntries(files),
    bytes: fromEntries(bytes),
    folders,
    links: fromEntries(links),
    ...(lower && { removed: [...gone.keys()].sort().map(shown) }),
  };
}

function dataOf(state: State, file: File): Partial<DiskEntry> {
  const { ino, bytes, beforeCut } = file;
  const data: Partial<DiskEntry> = { text: textOf(state, file), size: bytes.size };
  const binary = binaryOf(state, file);
  // A copy, since the bytes may be a small part of a large buffer.
  if (binary) data.bytes = new Uint8Array(binary);
  if (file.unsynced || file.dropped) {
    const ranges = touchedBy(itemsOf(file.unsynced), bytes.size);
    const dropped = without(merged(file.dropped ?? [], bytes.size), ranges);
    data.unsynced = { ranges, dropped, syncedSize: file.synced.size };
    data.dataDurable = !file.unsynced && dropped.length === 0 && file.synced.size === bytes.size;
    if (data.dataDurable) delete data.unsynced;
  }
  if (beforeCut) {
    const ranges = differing(state.cache.whole(ino, beforeCut), state.cache.whole(ino, bytes));
    if (ranges.length > 0 || beforeCut.size !== bytes.size) {
      data.lost = { ranges, sizeBefore: beforeCut.size };
    }
  }
  return data;
}

function entryOf(state: State, path: string, inode: Inode, nameDurable: boolean): DiskEntry {
  const { kind, ino } = inode;
  const text = kind === 'link' ? inode.target : '';
  const entry = { path, kind, ino, text, size: 0, nameDurable, dataDurable: true };
  return kind === 'file' ? { ...entry, ...dataOf(state, inode) } : entry;
}

/** Would the two rows give the same entry? */
function looksAlike(a: Inode, b: Inode): boolean {
  if (a.kind !== 'file' || b.kind !== 'file') return a.ino === b.ino;
  return (
    a.ino === b.ino &&
    a.bytes === b.bytes &&
    a.synced === b.synced &&
    a.unsynced === b.unsynced &&
    a.dropped === b.dropped &&
    a.beforeCut === b.beforeCut
  );
}

/** Lists a disk again and again, by path. What has not changed is the same object as last time. */
export function entryLister(): (state: State) => DiskEntry[] {
  let known = new Map<string, [DiskEntry, Inode]>();
  let last: DiskEntry[] = [];
  return (state) => {
    const found = new Map<string, [DiskEntry, Inode]>();
    const queue: [string, Inode, boolean][] = [[ROOT_PATH, inodeAt(state, ROOT), true]];
    for (const [path, inode, nameDurable] of queue) {
      if (isListed(path, inode)) {
        const old = known.get(path);
        const same = old?.[0].nameDurable === nameDurable && looksAlike(old[1], inode);
        found.set(path, [same ? old[0] : entryOf(state, path, inode, nameDurable), inode]);
      }
      if (inode.kind !== 'folder') continue;
      const synced = inode.unsynced && new Map(listOf(inode.synced));
      for (const [name, ino] of listOf(inode.names)) {
        const durable = nameDurable && (!synced || synced.get(name) === ino);
        queue.push([childPath(path, name), inodeAt(state, ino), durable]);
      }
    }
    known = found;
    const entries = [...found].sort(byKey).map(([, [entry]]) => entry);
    const unchanged = entries.length === last.length && entries.every((e, i) => e === last[i]);
    return unchanged ? last : (last = entries);
  };
}
