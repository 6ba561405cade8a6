// What an author's own view is given, and what it returns: a picture as plain data.

import type { Fault } from './faults.ts';
import type { Lock, Waiting } from './locks.ts';
import type { DiskEntry } from './values.ts';
import type { Words } from './words.ts';

/** An SVG element. Its other fields are its attributes, such as `x` or `'stroke-width'`. */
export interface Shape {
  tag: 'g' | 'rect' | 'circle' | 'ellipse' | 'line' | 'polyline' | 'polygon' | 'path' | 'text';
  /** For a `text`. It is never read as markup. */
  text?: Words | number;
  /** For a `g`. */
  children?: Shape[];
  /** What a beat can call it. */
  name?: string;
  [attribute: string]: unknown;
}

/** A size in pixels. */
export interface Box {
  width: number;
  height: number;
}

export interface Drawing extends Box {
  /** The picture in words, for a screen reader. */
  label: Words;
  shapes: Shape[];
  /** What a beat can call it. */
  name?: string;
  /** Of several drawings, those that have changed are the last to be folded away. */
  changed?: boolean;
}

/**
 * `cached` is only in the cache until a sync, and `dropped` for good, since a sync failed.
 * A power cut has put `lost` bytes back as they once were, and left `torn` ones as they never were.
 */
export type Durability = 'synced' | 'cached' | 'dropped' | 'lost' | 'torn';

export type DiskFile = Pick<DiskEntry, 'path' | 'nameDurable' | 'ino'> & {
  /** Exactly what a process would read. */
  bytes: Uint8Array;
  /** Of the bytes from `start` up to `end`, which may lie past the file's end. Default: all. */
  durability(start?: number, end?: number): Durability;
};

/** A call to the machine, or a power cut. */
export interface Call {
  process: number;
  op: string;
  path?: string;
  /** The code that it failed with. */
  error?: string;
  fault?: Fault;
}

/** The disk, from one change until the next. */
export interface Disk {
  files: DiskFile[];
  file(path: string): DiskFile | undefined;
  /** The call that left it so. The disk that a run starts with has none. */
  after?: Call;
}

export interface ViewContext {
  /** The room that the panel has now. */
  box: Box;
  /** The file that the panel's path names, or the first that it covers. */
  file?: DiskFile;
  disk: Disk;
  /** The disk's other states in this run, each list in order of time. */
  earlier: Disk[];
  later: Disk[];
  /** The calls that have finished, and those that are in flight, such as a sleep's `timer`. */
  calls: Call[];
  pending: Call[];
  /** The locks that are held now, and the calls that wait for one. */
  locks: Lock[];
  waits: Waiting[];
  /** The call that comes next, from any process. */
  next?: Call;
  /** The names of the processes, by index, and the index of the one in view. */
  processes: string[];
  process: number;
}

/** `value` is a variable's value or a file's JSON, or else the file's text. Several drawings flow into the box. */
export type View<Value = unknown> = (value: Value, context: ViewContext) => Drawing | Drawing[];
