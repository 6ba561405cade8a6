// The choices that a search can leave out, because another leads to the same outcomes.

import { perform } from '../machine/calling.ts';
import { forkWorld } from '../machine/fork.ts';
import type { History } from '../machine/history.ts';
import { release } from '../machine/processes.ts';
import { callsInFlight } from '../machine/waits.ts';
import type { Choice, Process, Wait, World } from '../machine/world.ts';
import { leavesMark } from '../trace/footprint.ts';
import type { Bounds } from '../trace/outcome.ts';
import { faultsLeft, mayPause } from './choices.ts';
import type { Condition } from './facts.ts';
import type { User } from './sharing.ts';

/** The end of a child is something to wait for too. */
function waitsForOne({ alive, unreported }: World, { index, pending }: Process): boolean {
  const isChild = ({ parent }: Process): boolean => parent?.process === index;
  return pending === 1 && !alive.some(isChild) && !unreported.some(isChild);
}

export function userOf(process: Process, wait?: Wait): User {
  return { process: process.index, call: process.pending > 1 ? wait?.id : undefined };
}

/** Without what this choice leads to nothing new. Nothing if it is always worth making. */
export function conditionFor(
  world: World,
  { wait, part }: Choice,
  bounds: Bounds,
): Condition | undefined {
  const process = world.processes[wait.process];
  const mayFault = faultsLeft(world, bounds).length > 0;
  if (part === 'start' || (part === 'effect' && !mayFault && process.pending > 1)) {
    const { footprint } = perform(forkWorld(world), wait.process, wait.call!);
    const user = userOf(process, wait);
    const fact = leavesMark(footprint) ? 'ends with a call in flight' : undefined;
    if (part === 'effect') return { fact, use: { user, footprint } };
    // Once the file is open, only a change to its bytes can come between.
    const reads = footprint.reads?.filter((resource) => resource.startsWith('file '));
    return { use: { user, footprint: { reads } } };
  }
  if (part !== 'hold') return;
  // While the shared clock stands still, a later reading is the same. But a fault could fall before it.
  if (wait.op === 'clock')
    return mayPause(bounds) || mayFault ? undefined : { fact: 'sets a timer' };
  if (wait.op !== 'exit' || process.parent || callsInFlight(world, process).length > 0) return;
  return { use: { user: userOf(process), footprint: release(forkWorld(world), process) } };
}

/** It makes a call, and the machine or the process goes on from the reply in the same move. */
export function isPlainCall(world: World, { wait, fault, part }: Choice): boolean {
  return Boolean(
    wait.call && !wait.reply && !fault && !part && !world.devices[wait.device].answersLater,
  );
}

/** It finishes a call that is all that its process waits for. */
export function isLoneCall(world: World, choice: Choice): boolean {
  return isPlainCall(world, choice) && waitsForOne(world, world.processes[choice.wait.process]);
}

/** Whether a choice is needless or, for a lone call's effect, left to `replyMatters`. */
export function isLeftOut(world: World, { wait, part }: Choice): boolean {
  if (part !== 'effect' && part !== 'start') return false;
  const process = world.processes[wait.process];
  if (part === 'start') return process.pending === 1 && world.alive.length === 1;
  // The program hears nothing of the sync that a whole write asks for.
  const isInner =
    wait.writing && (wait.op === 'fsync' || (wait.op === 'write' && wait.writing.flush));
  return waitsForOne(world, process) || Boolean(isInner && !process.blockedOn);
}

export function setsTimer({ requests }: History): boolean {
  return requests.some((request) => 'delay' in request);
}

/**
 * Whether it could matter that the reply to a lone call comes later than its effect, given what
 * the process does on that reply. If that is only to make the next call, putting off the reply is
 * like putting off that call.
 */
export function replyMatters(world: World, { requests }: History, bounds: Bounds): boolean {
  const kinds = faultsLeft(world, bounds);
  if (kinds.includes('kill') || kinds.includes('power')) {
    return requests.length === 0 || requests.some((request) => !('call' in request));
  }
  const mayLinger = kinds.includes('pause') && world.alive.length > 1;
  const isLast = requests.at(-1)?.kind === 'end';
  return requests.some((request) => 'delay' in request) || (mayLinger && isLast);
}
