// What the bridge asks for by name: the program's code, and calls that CPython's C library lacks.

import { IMMEDIATE } from '../machine/protocol.ts';
import type { Program, Tables } from './program.ts';
import { askAndWait, sleep, takeHasDrawn } from './seam/chance.ts';
import { Errno, type Calls, type System } from './seam/system.ts';
import { act, resolved } from './seam/volumes.ts';

/** The other end is bridge/program.py. */
export function receiveAbout(
  program: Program,
  kind: string,
  args: unknown[],
  data: Uint8Array,
): unknown {
  const [location, more] = args as [string, Tables];
  if (kind === 'code') return program.compiled.get(location) ?? new Uint8Array();
  if (kind === 'about') return program.about(location);
  if (kind !== 'compiled') throw new Error(`Python's bridge cannot ask for ${kind} now.`);
  program.compiled.set(location, data);
  for (const about of more.functions) program.tables.functions.push(about);
  for (const site of more.sites) program.tables.sites.push(site);
}

/** Gives the number of the error, or 0. */
function errnoOf(call: () => unknown): number {
  try {
    call();
    return 0;
  } catch (thrown) {
    if (thrown instanceof Errno) return thrown.number;
    throw thrown;
  }
}

type LockType = 'shared' | 'exclusive' | 'none';

export const MESSAGES: Calls = {
  flock: (system, fd: number, type: LockType, wait: boolean) =>
    errnoOf(() => act(system, fd, { op: 'flock', type, wait })),
  link: (system, path: string, folder: number, to: string, toFolder: number) =>
    errnoOf(() => {
      const action = { op: 'link', to: resolved(system, to, toFolder) } as const;
      act(system, resolved(system, path, folder), action);
    }),
  /** The program has read the times or the inode number of a file. */
  inspect({ watch }) {
    const stats: { ino?: number } = {};
    watch?.(stats);
    return stats.ino;
  },
  alive: (system, pid: number) => system.ask({ kind: 'alive', pid }),
  sleep,
  /** Gives whether its delay was drawn by chance. */
  timer(system: System, id: number, delay: number) {
    const isRandom = takeHasDrawn(system) && delay > 0;
    system.ask({ kind: 'timer', id, delay: delay || IMMEDIATE, isRandom });
    return isRandom;
  },
  clear: (system, id: number) => system.ask({ kind: 'clear', id }),
  idle: (system) => askAndWait(system, { kind: 'idle' }),
  tooDeep: (system) => system.ask({ kind: 'met', limit: 'depth' }),
  stuck: (system) => system.ask({ kind: 'end', end: { kind: 'stuck' } }),
  refuse: (system, what: string) => system.refuse(what),
};
