// The states that a search has been in, and by how few switches it came to each.

import type { World } from '../machine/world.ts';
import { LIMITS } from '../trace/limits.ts';
import type { Memory } from './memory.ts';

/**
 * `first`: the state is new, or was only reached by more switches. `again`: all that is new is
 * which process moved last, and so which choices are free. `known`: nothing is new.
 */
export type Visit = 'first' | 'again' | 'known';

const STATE_BYTES = 120;
/** A bit for each living process, and one for none of them. */
const MOVER_BITS = LIMITS.processes + 1;

export function trackVisits(
  memory: Memory,
): (key: string, world: World, switches: number) => Visit {
  /** The fewest switches and, in the bits below them, the processes that moved last then. */
  const seen = new Map<string, number>();
  return (key, world, switches) => {
    const mover = 1 << (world.alive.indexOf(world.processes[world.last]) + 1);
    const before = seen.get(key);
    if (before === undefined || switches < before >> MOVER_BITS) {
      seen.set(key, (switches << MOVER_BITS) | mover);
      memory.bytes += STATE_BYTES;
      return 'first';
    }
    if (switches > before >> MOVER_BITS || before & mover) return 'known';
    seen.set(key, before | mover);
    return 'again';
  };
}
