// What a move read and wrote. The search, the clock and the race diagram all go by this one account.

/**
 * Something that two processes could both use, such as `file 7`. Files and folders go by their
 * inode numbers, so a resource follows its file through a rename.
 *
 * - `file N`: the bytes of a file
 * - `status N`: what `stat` tells of a file or folder
 * - `list N`: all the names in a folder
 * - `entry N/NAME` and `gap N/NAME`: that a name in a folder means what it does, or that it is free
 * - `handle PROCESS/H`: an open file of one process, and where it stands
 * - `locks N`: the locks on a file
 * - `process PID`: that a process lives
 */
export type Resource = string;

/** What a call uses if it depends on the whole disk, as when room is short. */
export const EVERYTHING: Resource = '*';

export interface Footprint {
  reads?: Resource[];
  writes?: Resource[];
  /** Changes that can be made in any order among themselves, like new names in one list. */
  adds?: Resource[];
  /** What it brings about. Nobody can read it sooner, so no reader has to wait for such a move. */
  makes?: Resource[];
}

export type Access = keyof Footprint;

/** For each access, the accesses by another process that make a difference if they come first. */
export const CONFLICTS: Record<Access, Access[]> = {
  reads: ['writes', 'adds'],
  writes: ['reads', 'writes', 'adds'],
  adds: ['reads', 'writes'],
  makes: ['reads', 'writes'],
};

export const ACCESSES = Object.keys(CONFLICTS) as Access[];

export function fileResource(ino: number): Resource {
  return `file ${ino}`;
}

/** Whether it changes anything that outlasts its process. */
export function leavesMark({ writes = [], adds = [] }: Footprint): boolean {
  return adds.length > 0 || writes.some((resource) => !resource.startsWith('handle '));
}

export function joined(one: Footprint, other: Footprint): Footprint {
  const both = { ...one };
  for (const access of ACCESSES) {
    if (other[access]) both[access] = [...new Set([...(one[access] ?? []), ...other[access]])];
  }
  return both;
}
