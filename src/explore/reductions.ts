// The choices that a search can leave out, because another leads to the same outcomes.

import type { DiskCall } from '../machine/disk/calls.ts';
import { fromWorkingFolder } from '../machine/disk/paths.ts';
import type { Histories } from '../machine/history.ts';
import { eventOf } from '../machine/moves.ts';
import { listOf } from '../machine/queue.ts';
import { nextOf } from '../machine/whole-file.ts';
import type { Choice, Made, World } from '../machine/world.ts';
import type { Bounds } from '../trace/outcome.ts';
import { callsInFlight, faultsLeft } from './choices.ts';

/** Something that a program turns out to do. Until it is seen to, some choices make no difference. */
export type Fact = 'asks who is alive' | `rewrites ${string}`;

export const REWRITES_UNKNOWN: Fact = 'rewrites /';

/** The fact without which this choice leads to nothing new, if there is one. */
export function factNeededBy(world: World, { wait, part }: Choice): Fact | undefined {
  if (part === 'start') {
    const call: DiskCall = { op: 'realpath', path: wait.call!.path };
    const reply = world.disk.apply(wait.process, call, world.clock);
    return `rewrites ${fromWorkingFolder('result' in reply ? (reply.result as string) : call.path)}`;
  }
  if (part !== 'hold' || wait.op !== 'exit') return;
  const process = world.processes[wait.process];
  return process.parent || callsInFlight(process).length > 0 ? undefined : 'asks who is alive';
}

/** A file is rewritten if its bytes change in place. One that is moved may be rewritten elsewhere. */
export function factsShownBy({ wait: { call }, reply }: Made): Fact[] {
  if (!call || !reply || 'error' in reply) return [];
  if (call.op === 'rename' || call.op === 'link') {
    const moved = reply.changed.filter((path) => path !== fromWorkingFolder(call.to));
    return [...moved, fromWorkingFolder(call.path)].map((path): Fact => `rewrites ${path}`);
  }
  if (call.op !== 'write' && call.op !== 'truncate' && call.op !== 'open') return [];
  // A file that has lost its name can still be open in a reader.
  const isNameless = call.op === 'write' && reply.bytes && reply.changed.length === 0;
  return isNameless ? [REWRITES_UNKNOWN] : reply.changed.map((path): Fact => `rewrites ${path}`);
}

function mayBeKilled(world: World, bounds: Bounds): boolean {
  return faultsLeft(world, bounds).some((kind) => kind === 'kill' || kind === 'power');
}

/** Whether a choice that puts off a reply is needless, as far as that shows before it is made. */
export function isNeedless(world: World, { wait, part }: Choice, bounds: Bounds): boolean {
  if (part !== 'effect' && part !== 'start') return false;
  const isAlone = world.alive.length === 1 && world.processes[wait.process].pending === 1;
  return isAlone && (part === 'start' || !mayBeKilled(world, bounds));
}

/**
 * The same, once the call has had its effect. If the reply only leads to the next call, putting off
 * the reply is like putting off that call.
 */
export function wasNeedless(
  world: World,
  { wait: { process: index, id } }: Choice,
  bounds: Bounds,
  histories: Histories,
): boolean {
  const { blockedOn, calls, pending, history } = world.processes[index];
  const wait = listOf(calls, blockedOn ? [blockedOn] : []).find((one) => one.id === id)!;
  const next = nextOf(wait, wait.reply!);
  if ('call' in next) return !blockedOn || blockedOn === wait;
  const requests = pending === 1 && histories.known(history, eventOf(id, next.reply))?.requests;
  if (!requests) return false;
  if (!mayBeKilled(world, bounds)) return requests.every((request) => !('delay' in request));
  return requests.length > 0 && requests.every((request) => 'call' in request);
}
