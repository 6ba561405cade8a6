// The states that a search has been in, and by how few switches it came to each.

import type { World } from '../machine/world.ts';
import { LIMITS } from '../trace/limits.ts';
import type { Memory } from './memory.ts';

/**
 * `first`: the state is new, or was only reached by more switches. `again`: all that is new is
 * which process moved last, and so which choices are free. `known`: nothing is new. `alike`: nothing
 * is new, if a process is in the same state as one that had a different number of tries.
 */
export type Visit = 'first' | 'again' | 'known' | 'alike';

const STATE_BYTES = 120;
/** A bit for each living process, and one for none of them. */
const MOVERS = 2 ** (LIMITS.processes + 1);
const MARKS = 251;

/** Most likely another number if some process has another history. */
function markOf({ alive }: World): number {
  return alive.reduce((mark, { history }) => (mark * 31 + history.id) % MARKS, 0);
}

export function trackVisits(
  memory: Memory,
): (key: string, world: World, switches: number) => Visit {
  /** The fewest switches, the mark of that visit and the processes that moved last then, as one number. */
  const seen = new Map<string, number>();
  return (key, world, switches) => {
    const mover = 1 << (world.alive.indexOf(world.processes[world.last]) + 1);
    const before = seen.get(key) ?? Infinity;
    const fewest = Math.floor(before / MOVERS / MARKS);
    if (switches < fewest) {
      seen.set(key, (switches * MARKS + markOf(world)) * MOVERS + mover);
      memory.bytes += STATE_BYTES;
      return 'first';
    }
    if (switches === fewest && !(before & mover)) {
      seen.set(key, before + mover);
      return 'again';
    }
    return Math.floor(before / MOVERS) % MARKS === markOf(world) ? 'known' : 'alike';
  };
}
