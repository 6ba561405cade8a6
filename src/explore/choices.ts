// What may happen next in a run, within the bounds of a search.

import { firstOf, listOf } from '../machine/queue.ts';
import { isWakeup, type Wait, type World } from '../machine/world.ts';
import type { Fault, PowerChoice } from '../trace/moves.ts';
import type { FaultKind, Search, SearchOptions } from '../trace/outcome.ts';

export type Bounds = Search['bounds'];

export interface Choice {
  wait: Wait;
  fault?: Fault;
}

const ERRORS: Fault[] = ['EIO', 'ENOSPC', 'EACCES'].map((code) => ({ kind: 'error', code }));

export function boundsOf({ faults = [], wakeups = 2 }: SearchOptions): Bounds {
  return { faults: [...new Set(faults)], wakeups };
}

/** Every pending call, and each process's earliest timer. */
export function waitsOf({ alive }: World): Wait[] {
  const waits: Wait[] = [];
  for (const { calls, timers } of alive) {
    listOf(calls, waits);
    if (timers) waits.push(firstOf(timers)!);
  }
  return waits;
}

export function mayGo(world: World, wait: Wait, { wakeups }: Bounds): boolean {
  if (wait.call) return true;
  return world.processes[wait.process].wakeups < wakeups || !isWakeup(world, wait);
}

/** The kinds of fault that can still fall: one to a run, and none on the recovery. */
export function faultsLeft(world: World, { faults }: Bounds): FaultKind[] {
  return world.faulted || world.files ? [] : faults;
}

/**
 * The faults of these kinds that can fall before a wait or, without one, after the end. There can
 * be very many, so they are made one by one, but from the disk as it is now.
 */
export function faultsAt(world: World, kinds: FaultKind[], wait?: Wait): Iterable<Fault> {
  const atRisk = kinds.includes('power') ? world.disk.powerChoices() : undefined;
  return (function* (): Generator<Fault> {
    if (wait && kinds.includes('kill')) yield { kind: 'kill' };
    if (wait?.call && kinds.includes('error')) yield* ERRORS;
    if (atRisk) yield* powerCuts(atRisk);
  })();
}

/** Counts through the options like an odometer. A survivor is named only if it is no default. */
function* powerCuts(atRisk: PowerChoice[]): Generator<Fault> {
  const digits = atRisk.map(() => 0);
  for (;;) {
    const survivors = atRisk.flatMap(({ path, options }, index) =>
      digits[index] > 0 ? [[path, options[digits[index]]]] : [],
    );
    yield { kind: 'power', survivors: Object.fromEntries(survivors) };
    const turning = digits.findIndex((digit, index) => digit < atRisk[index].options.length - 1);
    if (turning < 0) return;
    digits.fill(0, 0, turning)[turning]++;
  }
}
