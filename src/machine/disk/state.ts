// All that a disk is: a table of inodes and a table of open files. Their rows are replaced and
// never changed, so a clone copies only the tables.

import type { ByteRange } from '../../trace/values.ts';
import { amended } from '../amended.ts';
import type { Account } from './account.ts';
import type { Cache } from './cache.ts';
import type { Times } from './calls.ts';
import type { Digest } from './digest.ts';
import type { ByteEdit, Bytes, Names } from './versions.ts';

/** The inode number of `/`. */
export const ROOT = 1;
/** The inodes of a project's files have the numbers from here on. */
export const LOWER_INODES = 2 ** 46;

/** A list that shares its past with the lists that it grew from. This is its newest item. */
export interface Log<Item> {
  readonly item: Item;
  readonly previous?: Log<Item>;
  /** Roughly the memory that the whole list keeps alive. */
  readonly weight: number;
  digest?: Digest;
}

/** One name in one folder. */
export interface Slot {
  folder: number;
  name: string;
}

/** A name that meant one inode comes to mean another. Either can be `NO_INODE`. */
export interface NameEdit extends Slot {
  before: number;
  after: number;
}

/** What one call did to names. It survives a power cut whole or not at all. */
export interface NameChange {
  /** Later changes have higher numbers. */
  order: number;
  /** One edit, or a rename's source and then its target. */
  edits: NameEdit[];
  /** Changes to other names without which this one makes no sense. */
  needs: NameChange[];
}

interface Common {
  ino: number;
  /** What programs are told, if that is the number of an inode that was freed. */
  number?: number;
  mode: number;
  uid: number;
  gid: number;
  times: Times;
  /** The names that it has now. A folder has at most one. */
  slots: Slot[];
  /** How many handles have it open. */
  opened: number;
}

export interface File extends Common {
  kind: 'file';
  bytes: Bytes;
  synced: Bytes;
  /** These lead from `synced` to `bytes`, unless a failed sync has dropped some. */
  unsynced?: Log<ByteEdit>;
  /** Present once a failed sync has dropped edits: the bytes that they wrote. */
  dropped?: ByteRange[];
  /** What it held before a power cut, until it next changes. */
  beforeCut?: Bytes;
}

export interface Folder extends Common {
  kind: 'folder';
  names: Names;
  subfolders: number;
  synced: Names;
  /** These lead from `synced` to `names`. A rename between two folders is in both their logs. */
  unsynced?: Log<NameChange>;
}

export interface Link extends Common {
  kind: 'link';
  target: string;
}

export type Inode = File | Folder | Link;

export interface OpenFile {
  process: number;
  handle: number;
  ino: number;
  flags: number;
  position: number;
  /** A write was short, so later ones find no space. */
  full: boolean;
  /** A sync through another handle failed with this, which its own next sync reports. */
  syncError?: string;
}

/** The project under a disk and all its clones. See lower.ts. */
export interface Lower {
  /** The folder from which an outcome's paths are. */
  cwd: string;
  /** Whether an outcome lists this file also where it did not change. */
  isShown(path: string): boolean;
  /** As the project has them. */
  row(ino: number): Inode | undefined;
  pathOf(ino: number): string | undefined;
  /** What a folder holds beside its `names`. */
  child(state: Tables, folder: number, name: string): Inode | undefined;
  children(state: Tables, folder: number): Inode[];
  /** Does nothing to an inode that is not the project's, or is attached. */
  attach(state: Tables, ino: number): void;
}

export interface Tables {
  lower?: Lower;
  /** The project's inodes that have been given to their folders' `names`. */
  attached: Set<number>;
  /** It also holds removed inodes, which a power cut could bring back. */
  inodes: Map<number, Inode>;
  /** By process and handle. */
  openFiles: Map<string, OpenFile>;
  /** How many inodes have been made in each series of numbers. */
  made: Map<number, number>;
  /** The lowest numbers, as programs are told them, that are free to be used again. */
  freed: readonly number[];
  /** The inode number of the working folder. */
  work: number;
  /** The bytes in files that have a name or are open. */
  used: number;
  /** How many changes to names there have been. */
  changes: number;
  /** The last time that a folder moved to another folder. */
  lastFolderMove?: NameChange;
  /** Roughly the memory of the inodes that were removed since the table was last swept. */
  garbage: number;
}

export interface State extends Tables {
  seed: number;
  cache: Cache;
  account: Account;
}

/** A disk, and who is calling it. */
export interface Caller {
  state: State;
  process: number;
}

/** Each process numbers its own handles, so the numbers do not depend on the schedule. */
export function openFileKey(process: number, handle: number): string {
  return `${process} ${handle}`;
}

export function copyState(state: State): State {
  const { inodes, openFiles, made } = state;
  const attached = state.lower ? new Set(state.attached) : state.attached;
  return amended(state, {
    attached,
    inodes: new Map(inodes),
    openFiles: new Map(openFiles),
    made: new Map(made),
  });
}

export function inodeAt(state: Tables, ino: number): Inode {
  return state.inodes.get(ino) ?? (state.lower?.row(ino) as Inode);
}

export function folderAt(state: Tables, ino: number): Folder {
  return inodeAt(state, ino) as Folder;
}

/** Replaces the inode's current row, which may be newer than the one given. */
export function update<Row extends Inode>(state: Tables, { ino }: Row, fields: Partial<Row>): Row {
  if (!('opened' in fields)) state.lower?.attach(state, ino);
  const row = amended(inodeAt(state, ino) as Row, fields);
  state.inodes.set(ino, row);
  return row;
}

export function logged<Item>(log: Log<Item> | undefined, item: Item, weight: number): Log<Item> {
  return { item, previous: log, weight: (log?.weight ?? 0) + weight };
}

/** Oldest first. */
export function itemsOf<Item>(log: Log<Item> | undefined): Item[] {
  const items: Item[] = [];
  for (let link = log; link; link = link.previous) items.push(link.item);
  return items.reverse();
}

export function logWithout<Item>(
  log: Log<Item> | undefined,
  gone: Set<Item>,
): Log<Item> | undefined {
  const left: [Item, number][] = [];
  for (let link = log; link; link = link.previous) {
    if (!gone.has(link.item)) left.push([link.item, link.weight - (link.previous?.weight ?? 0)]);
  }
  return left.reduceRight<Log<Item> | undefined>((rest, pair) => logged(rest, ...pair), undefined);
}
