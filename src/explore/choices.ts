// All that may happen next in a run, within the bounds of a search.

import { faultsOf } from '../machine/calling.ts';
import {
  callsInFlight,
  canMove,
  earliestTimer,
  earlyTimers,
  frontWaits,
} from '../machine/waits.ts';
import { isWakeup, nextWaits, oldestCall, POLLS } from '../machine/waits.ts';
import { isWholeRead } from '../machine/whole-file.ts';
import type { Choice, Process, Wait, World } from '../machine/world.ts';
import { FAULT_ROWS, rowOf, type FaultKind, type FaultRow } from '../trace/faults.ts';
import { DEFAULT_BOUNDS, type Bounds, type SearchOptions } from '../trace/outcome.ts';

const SLEEPS_IN_A_PAUSE = 100;

export function boundsOf(options: SearchOptions): Bounds {
  const { faults = DEFAULT_BOUNDS.faults, wakeups = DEFAULT_BOUNDS.wakeups } = options;
  const { maxFaults = DEFAULT_BOUNDS.maxFaults } = options;
  return { faults: [...new Set(faults)], maxFaults: faults.length > 0 ? maxFaults : 0, wakeups };
}

/** The kinds of fault that can still fall. A recovery takes one only after another has fallen. */
export function faultsLeft(world: World, { faults, maxFaults }: Bounds): FaultKind[] {
  return world.faults >= maxFaults || (world.left && world.faults === 0) ? [] : faults;
}

export function mayPause({ faults, maxFaults }: Bounds): boolean {
  return maxFaults > 0 && faults.includes('pause');
}

function movable(world: World): Process[] {
  return world.alive.filter((process) => canMove(world, process));
}

/** What the others do next if they go on alone during a pause. One that only polls gives way. */
function nextDuringPause({ alive, polls }: World): Wait | undefined {
  if (polls >= POLLS || alive.every(({ pausedUntil }) => pausedUntil === undefined)) return;
  const running = alive.filter(({ pausedUntil, rests }) => pausedUntil === undefined && !rests);
  return oldestCall(running) ?? earliestTimer(running);
}

/** The choices that are no faults. With none, the run has left the bounds and is given up. */
export function plainChoices(world: World, { wakeups }: Bounds): Choice[] {
  const { passing, alive } = world;
  if (passing) {
    const process = world.processes[passing.process];
    const hasOthers = process && (alive.length > 1 || callsInFlight(world, process).length > 0);
    const mayHold = hasOthers && passing.op !== 'seed';
    return mayHold ? [{ wait: passing }, { wait: passing, part: 'hold' }] : [{ wait: passing }];
  }

  // One that waits for a time needs many sleeps to outlast a pause, so it may go past the bound.
  const meanwhile = nextDuringPause(world);
  const extra = meanwhile ? Math.max(...alive.map((process) => process.wakeups)) - wakeups : 0;
  if (extra > 0) return extra > SLEEPS_IN_A_PAUSE ? [] : [{ wait: meanwhile! }];

  const choices: Choice[] = [];
  for (const process of movable(world)) {
    const mayGo = (wait: Wait): boolean =>
      wait.op !== 'timer' ||
      process.wakeups < wakeups ||
      wait === meanwhile ||
      !isWakeup(world, wait);
    for (const wait of nextWaits(process)) if (mayGo(wait)) choices.push({ wait });
    for (const wait of earlyTimers(process)) if (mayGo(wait)) choices.push({ wait, part: 'early' });
    for (const wait of callsInFlight(world, process)) {
      choices.push({ wait, part: 'effect' });
      if (isWholeRead(wait)) choices.push({ wait, part: 'start' });
    }
  }
  return choices;
}

/** Where a fault that stops processes is tried. Before which of its calls one stops makes no difference. */
function placesFor(world: World, { sequel }: FaultRow): Wait[] {
  const { passing, left, alive } = world;
  // A recovery that is stopped after its last call is run again, on the disk that it has mended.
  const lastMoment = left && passing?.op === 'exit' ? [passing] : undefined;
  const awake = passing ? [] : alive.filter((process) => process.rests || canMove(world, process));
  const firsts = awake.flatMap((process) => frontWaits(process).slice(0, 1));
  const beforeEnd = firsts.filter(({ op }) => op !== 'exit');
  switch (sequel) {
    case 'dies':
      return lastMoment ?? beforeEnd;
    case 'pauses':
      return left ? [] : passing?.op === 'clock' ? [passing] : beforeEnd;
    case 'blackout':
      return lastMoment ?? (passing?.op === 'end' ? [passing] : firsts.slice(0, 1));
    case 'goes on':
      return [];
  }
}

/** A power cut among them keeps nothing. `onSample` is called if a device offers only some of its faults. */
export function faultChoices(world: World, bounds: Bounds, onSample?: () => void): Choice[] {
  const kinds = faultsLeft(world, bounds);
  const rows = FAULT_ROWS.filter(({ family }) => kinds.includes(family));
  const choices: Choice[] = [];
  const asksDevices = !world.passing && rows.some(({ fallsOn }) => fallsOn !== 'move');
  for (const wait of asksDevices ? movable(world).flatMap(nextWaits) : []) {
    const { faults, sampled = [] } = faultsOf(world, wait);
    if (sampled.some((family) => kinds.includes(family))) onSample?.();
    for (const fault of faults) if (rows.includes(rowOf(fault))) choices.push({ wait, fault });
  }
  for (const row of rows.filter(({ fallsOn }) => fallsOn === 'move')) {
    for (const wait of placesFor(world, row)) {
      for (const fault of row.usual) choices.push({ wait, fault });
    }
  }
  return choices;
}
