// What processes wait for: which of it can happen now, and which goes first by default.

import { amended } from './amended.ts';
import { deviceFor } from './calling.ts';
import { ANSWER, IMMEDIATE } from './protocol.ts';
import { byAge, byDue, byId, firstOf, listOf, without, withWait } from './queue.ts';
import type { Process, Wait, World } from './world.ts';

/** A process that makes this many moves in a row to no effect is taken to wait for another. */
export const POLLS = 50;

type Details = Partial<Pick<Wait, 'call' | 'writing' | 'question' | 'delay' | 'isRandom'>>;

/** Numbers a new wait. Without a process, it is the end of the last stage. */
export function createWait(
  world: World,
  process: Process | undefined,
  id: number,
  op: string,
  { call, writing, question, delay = 0, isRandom = false }: Details = {},
  by?: number,
): Wait {
  const nth = (process?.counts[op] ?? 0) + 1;
  if (process) process.counts = amended(process.counts, { [op]: nth });
  return {
    process: process?.index ?? -1,
    id,
    op,
    nth,
    age: world.waits++,
    issued: { steps: world.steps, moves: world.moves },
    by,
    call,
    device: call ? deviceFor(world, call) : -1,
    writing,
    reply: undefined,
    question,
    delay,
    due: world.clock + delay,
    turn: process?.turns ?? 0,
    isRandom,
  };
}

/** Makes the process wait for this, or no longer. */
export function setPending(world: World, process: Process, wait: Wait, isPending: boolean): void {
  const change = isPending ? withWait : without;
  process.pending += isPending ? 1 : -1;
  if (wait.call && world.devices[wait.device].obstacle) {
    process.gated = isPending
      ? [...process.gated, wait]
      : process.gated.filter((one) => one !== wait);
  }
  if (wait.id === ANSWER) process.blockedOn = isPending ? wait : undefined;
  else if (wait.call) process.calls = change(process.calls, wait, byAge);
  else {
    process.timers = change(process.timers, wait, byDue);
    process.timersById = change(process.timersById, wait, byId);
  }
}

export function isReady({ stalled }: Process, wait: Wait): boolean {
  return stalled.length === 0 || stalled.every((one) => one.wait !== wait);
}

/** The first thing that the process waits for which is ready, and no timer. */
function firstCall(process: Process): Wait | undefined {
  const { blockedOn, calls, stalled } = process;
  if (stalled.length > 0) return nextWaits(process).find(({ op }) => op !== 'timer');
  if (!blockedOn) return firstOf(calls);
  return blockedOn.op === 'timer' ? undefined : blockedOn;
}

function firstTimer({ blockedOn, timers }: Process): Wait | undefined {
  if (!blockedOn) return firstOf(timers);
  return blockedOn.op === 'timer' ? blockedOn : undefined;
}

/** It needs no timer to go on. */
export function isBusy(process: Process): boolean {
  return firstCall(process) !== undefined;
}

/** A pause is over once its time has passed, and the others' timers have fired meanwhile. */
export function canMove({ alive, clock }: World, { pausedUntil, rests }: Process): boolean {
  if (pausedUntil === undefined) return !rests;
  const isOverdue = (other: Process): boolean =>
    other.pausedUntil === undefined && (firstTimer(other)?.due ?? Infinity) < pausedUntil;
  return clock >= pausedUntil && !alive.some(isOverdue);
}

/** What can finish next for this process, but for timers that are early. */
export function nextWaits(process: Process): Wait[] {
  const waits = frontWaits(process);
  return process.stalled.length > 0 ? waits.filter((wait) => isReady(process, wait)) : waits;
}

/** The same, whether ready or not. */
export function frontWaits({ blockedOn, calls, timers }: Process): Wait[] {
  if (blockedOn) return [blockedOn];
  const waits = listOf(calls);
  if (timers) waits.push(firstOf(timers)!);
  return waits;
}

/** The calls that could have their effect now and reply later, whether or not the process is blocked. */
export function callsInFlight({ devices }: World, process: Process): Wait[] {
  const { blockedOn, calls } = process;
  return listOf(calls, blockedOn ? [blockedOn] : []).filter(
    (wait) =>
      wait.call && !wait.reply && !devices[wait.device].answersLater && isReady(process, wait),
  );
}

/**
 * The timers that can fire ahead of the first. Calls and turns take time, so a timer can beat any
 * that was set in a later turn. A delay that was drawn by chance could have been any other.
 */
export function earlyTimers({ blockedOn, timers }: Process): Wait[] {
  let earliestTurn = Infinity;
  return listOf(blockedOn ? undefined : timers).filter(({ turn, delay, isRandom }, index) => {
    // As a program starts, its shortest timer may be due before its first immediate runs.
    const setIn = turn === 0 && delay <= 1 ? -delay : turn;
    const isEarly = index > 0 && (isRandom || setIn < earliestTurn);
    if (!isRandom) earliestTurn = Math.min(earliestTurn, setIn);
    return isEarly;
  });
}

/** The oldest call or immediate of these processes. */
export function oldestCall(processes: Process[]): Wait | undefined {
  let oldest: Wait | undefined;
  for (const process of processes) {
    const timer = firstTimer(process);
    for (const wait of [firstCall(process), timer?.delay === IMMEDIATE ? timer : undefined]) {
      if (wait && (!oldest || wait.age < oldest.age)) oldest = wait;
    }
  }
  return oldest;
}

export function earliestTimer(processes: Process[]): Wait | undefined {
  let earliest: Wait | undefined;
  for (const process of processes) {
    const timer = firstTimer(process);
    if (timer && (!earliest || timer.due < earliest.due)) earliest = timer;
  }
  return earliest;
}

/** What this process does next if it goes on alone. */
export function ownNextWait(process: Process): Wait | undefined {
  return oldestCall([process]) ?? firstTimer(process);
}

/**
 * What goes next when nothing says otherwise: the oldest call or immediate, and with none the
 * earliest timer. A process in a row of synchronous calls goes on, unless it only polls.
 */
export function defaultWait(world: World): Wait {
  const { alive, passing, polls, moves } = world;
  if (passing) return passing;
  if (alive.length === 1) return ownNextWait(alive[0])!;
  const last = world.processes[world.last];
  const running = alive.filter(({ pausedUntil }) => pausedUntil === undefined);
  // Each switch runs a process again from its start, so they get rarer as a run gets longer.
  const goesOn = last?.blockedOn?.call && isBusy(last) && polls < Math.max(POLLS, moves / 4);
  if (goesOn && running.includes(last)) return last.blockedOn!;
  const movable = alive.filter((process) => canMove(world, process));
  return (
    oldestCall(polls < POLLS ? running : movable) ?? oldestCall(movable) ?? earliestTimer(movable)!
  );
}

/** Would this timer fire while something else could move? */
export function isWakeup(world: World, timer: Wait): boolean {
  const movable = world.alive.filter((process) => canMove(world, process));
  return movable.some(isBusy) || timer !== earliestTimer(movable);
}
