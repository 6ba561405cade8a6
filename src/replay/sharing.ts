// The versions of a shared file or value, and each lane's reads and writes of them.

import { countWhile } from './history.ts';
import type { Content } from './panels.ts';
import type { Cursor } from './route.ts';

export interface Clash {
  /**
   * `overwrote`: it replaced that work, having read only what came before. `undid`: it had read that
   * work too, and saved the older copy. `mixed`: it wrote into that work without having read it.
   */
  kind: 'overwrote' | 'undid' | 'mixed';
  other: number;
}

/** Something that a lane did to a shared thing. It has happened once a cursor has come this far. */
export interface Access extends Pick<Cursor, 'step' | 'moves'> {
  /** -1 when no lane did it, or when the run does not tell which. */
  lane: number;
  kind: 'read' | 'write' | 'empty' | 'remove' | 'fail';
  /** The version that it read or made. For a failure, the one that was there. */
  version: number;
  /** The index of its move, for an access to a file. */
  move?: number;
  /** A read of only some of the bytes, or a write that took only some. */
  partial?: boolean;
  /** Nothing is left of the version before, unlike after an append. */
  replaces?: boolean;
  /** The name now means another file, or nothing. */
  isRenamed?: boolean;
  /** It wrote over some of the bytes that were there, and left others. */
  isInPlace?: boolean;
  /** How it harmed the work of another lane. */
  clash?: Clash;
}

export interface Version {
  /** Absent where there is no file, and where `isKnown` is false. */
  content?: Content;
  /** False beyond the captured part of a long run. */
  isKnown: boolean;
  /** The access that made it. The first version has none. */
  madeBy?: Access;
  /** Set if a power cut left it: the earlier version that it is again, or else its own number. */
  cutTo?: number;
}

export interface Shared {
  kind: 'file' | 'folder' | 'value';
  /** A path on the disk, or a path from a variable. */
  name: string;
  versions: Version[];
  /** In the order in which they happen. */
  accesses: Access[];
}

export function hasHappened(access: Pick<Access, 'step' | 'moves'>, cursor: Cursor): boolean {
  return access.step <= cursor.step && access.moves <= cursor.moves;
}

export function hasClash({ accesses }: Shared): boolean {
  return accesses.some(({ clash }) => clash);
}

export function versionAt({ versions }: Shared, cursor: Cursor): number {
  return countWhile(versions.length - 1, (index) =>
    hasHappened(versions[index + 1].madeBy!, cursor),
  );
}
