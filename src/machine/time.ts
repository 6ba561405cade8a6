// What time it is for each process.
//
// Timers and pauses move one clock that all share. On top of that, a process counts the time that
// its calls took. That count follows cause and effect, as Lamport's clock does: a call is later
// than all that it depends on. So two orders of independent calls give the same times.

import { ACCESSES, CONFLICTS, type Access, type Footprint } from '../trace/footprint.ts';
import { amended } from './amended.ts';
import { callTime, firstStart, restartTime } from './chance.ts';
import type { Process, World } from './world.ts';

/** For each access, those that must have a smaller time if they came first. */
const FOLLOWS = Object.fromEntries(
  ACCESSES.map((access) => [
    access,
    ACCESSES.filter(
      (other) => CONFLICTS[access].includes(other) || CONFLICTS[other].includes(access),
    ),
  ]),
) as Record<Access, Access[]>;

/** In milliseconds since 1970. */
export function timeOf(world: World, process: Process): number {
  return world.clock + process.spent;
}

/** What the process will have spent once it has made a call with this footprint. */
export function spentAfter(world: World, process: Process, footprint: Footprint): number {
  const { stamps, seed } = world;
  if (!stamps) return 0;
  let spent = process.spent;
  for (const access of stamps.size > 0 ? ACCESSES : []) {
    for (const resource of footprint[access] ?? []) {
      const last = stamps.get(resource);
      if (last) for (const other of FOLLOWS[access]) spent = Math.max(spent, last[other] ?? 0);
    }
  }
  return spent + callTime(seed, process.index, process.turns);
}

export function spend(world: World, process: Process, footprint: Footprint): void {
  const { stamps, alive } = world;
  if (!stamps) return;
  const spent = (process.spent = spentAfter(world, process, footprint));
  // Any process that starts later starts at a later time.
  if (alive.length < 2) return;
  for (const access of ACCESSES) {
    for (const resource of footprint[access] ?? []) {
      const last = stamps.get(resource);
      if (spent > (last?.[access] ?? 0))
        stamps.set(resource, amended(last ?? {}, { [access]: spent }));
    }
  }
}

/** When the next processes start, once all so far have ended. */
export function timeOfRestart(world: World): number {
  const { clock, spentByEnded, seed, processes } = world;
  if (processes.length === 0) return clock + firstStart(seed);
  return clock + spentByEnded + restartTime(seed, processes.length);
}

export function passRestartTime(world: World): void {
  world.clock = timeOfRestart(world);
  world.spentByEnded = 0;
  world.stamps?.clear();
}
