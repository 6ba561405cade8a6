// The calls that the disk answers, and its answers. All of it is plain data.

import type { Footprint } from '../../trace/footprint.ts';
import type { SoftLimit } from '../../trace/limits.ts';
import type { Lock } from '../../trace/trace.ts';

/** The working folder of every process. */
export const WORKING_FOLDER = '/work';
/** Every disk starts with this folder too. */
export const TEMPORARY_FOLDER = '/tmp';

/** The standard streams have the numbers below. */
export const FIRST_HANDLE = 3;

/**
 * `path` and `to` are as the program wrote them. A call with a `handle` acts on that open file,
 * and its `path` is the one that was opened.
 */
export type DiskCall = { path: string; to?: string; handle?: number } &
  /**
   * With a negative `handle`, the file is opened under that number and uses up no descriptor.
   * `contents` and `flush` are for the machine, which goes on to write, sync and close the file.
   * `fileOnly` refuses a folder even for reading, as Python's `open` does.
   */
  (
    | {
        op: 'open';
        flags: number;
        mode: number;
        contents?: Uint8Array;
        flush?: boolean;
        fileOnly?: boolean;
      }
    /** Without a `length`, all that is left. Without a `position`, from where the handle stands. */
    | { op: 'read'; length?: number; position?: number }
    /** `close` closes the file too, if all was written. */
    | { op: 'write'; handle: number; data: Uint8Array; position?: number; close?: boolean }
    | { op: 'fsync' | 'close'; handle: number }
    | { op: 'truncate'; length: number }
    | { op: 'rename' | 'link'; to: string }
    | { op: 'symlink'; target: string }
    /** Gives true if it made the folder. With `mayExist`, finding one there is no failure. */
    | { op: 'mkdir'; mode: number; mayExist?: boolean }
    | { op: 'chmod' | 'access'; mode: number }
    /** An id that is not given stays as it is. */
    | { op: 'chown'; uid?: number; gid?: number; follow?: boolean }
    | { op: 'utimes'; atimeMs: number; mtimeMs: number; follow?: boolean }
    /** `inspect` asks for the inode number and the times too. `forStats`: only a Stats gets them. */
    | { op: 'stat'; follow: boolean; inspect?: boolean; forStats?: boolean }
    /** A `raw` listing has the order that chance gives it. Any other is sorted. */
    | { op: 'readdir'; raw?: boolean }
    | { op: 'unlink' | 'rmdir' | 'readlink' | 'realpath' | 'statfs' }
  );

export type Kind = 'file' | 'folder' | 'link';

export type Times = Readonly<Record<'atimeMs' | 'mtimeMs' | 'ctimeMs' | 'birthtimeMs', number>>;

export interface Status {
  kind: Kind;
  mode: number;
  size: number;
  nlink: number;
  uid?: number;
  gid?: number;
  ino?: number;
  times?: Times;
  /** The caller's own handles on it. They tell two files apart with no look at their numbers. */
  openAs?: number[];
  /** Gets the Stats made of this. A search uses it to learn whether the times are ever read. */
  watch?: (stats: object) => void;
}

export type Listing = [name: string, kind: Kind][];

/** A lock that is in the way of another. */
export type LockHolder = Pick<Lock, 'type' | 'start' | 'length'> & { pid: number };

/** What the calls that have a result give. */
export interface Results {
  open: number;
  read: Uint8Array;
  mkdir: boolean;
  stat: Status;
  readdir: Listing;
  readlink: string;
  realpath: string;
  fcntl: LockHolder | undefined;
  /** In bytes. */
  statfs: { total: number; free: number };
}

export type CallOf<Op extends DiskCall['op']> = DiskCall & { op: Op };

/** A call that failed changed no file. */
export interface Failure {
  error: string;
  /** The system call that failed, where that is not the one that the call starts with. */
  syscall?: string;
  /** A real machine might have had room. */
  limit?: SoftLimit;
}

export interface Success {
  result?: Results[keyof Results];
  /** The paths, from the working folder, whose existence or bytes it changed. */
  changed: string[];
  /** How much it read or wrote. */
  bytes?: number;
  /** It wrote only a part, and the disk is now full. */
  filledUp?: boolean;
}

/** `mapped`: for each of the call's mappings, its bytes if another process has changed them. */
export type Reply = (Success | Failure) & { mapped?: (Uint8Array | undefined)[] };

/** The reply to a call that has nothing to tell. */
export const DONE: Reply = { changed: [] };

export interface DiskEffect {
  reply: Reply;
  footprint: Footprint;
  /** It closed this file. Without a `handle`, it had opened the file itself. */
  closed?: { ino: number; handle?: number };
}
