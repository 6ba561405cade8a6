// The choices that a search can leave out, because another leads to the same outcomes.

import type { DiskCall } from '../machine/disk/calls.ts';
import { fromWorkingFolder } from '../machine/disk/paths.ts';
import type { History } from '../machine/history.ts';
import type { Choice, Made, World } from '../machine/world.ts';
import type { Bounds } from '../trace/outcome.ts';
import { callsInFlight, faultsLeft } from './choices.ts';
import { ANY, type Fact } from './facts.ts';

/** The fact without which this choice leads to nothing new, if there is one. */
export function factNeededBy(world: World, { wait, part }: Choice): Fact | undefined {
  if (part === 'start') {
    // This call changes nothing.
    const call: DiskCall = { op: 'realpath', path: wait.call!.path };
    const reply = world.disk.apply(wait.process, call, world.clock);
    return `rewrites ${fromWorkingFolder('result' in reply ? (reply.result as string) : call.path)}`;
  }
  if (part !== 'hold' || wait.op !== 'exit') return;
  const process = world.processes[wait.process];
  if (process.parent || callsInFlight(process).length > 0) return;
  return `asks after ${process.history.identity.pid}`;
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
  return isNameless ? [`rewrites ${ANY}`] : reply.changed.map((path): Fact => `rewrites ${path}`);
}

/** It finishes a call that is all that its process waits for. */
export function isLoneCall({ processes }: World, { wait, fault, part }: Choice): boolean {
  const { call, reply, process } = wait;
  const isPlain = call && call.op !== 'spawn' && !reply && !fault && !part;
  return Boolean(isPlain) && processes[process].pending === 1;
}

/** Whether a choice is needless or, for a lone call's effect, left to `replyMatters`. */
export function isLeftOut({ processes, alive }: World, { wait, part }: Choice): boolean {
  if (part !== 'effect' && part !== 'start') return false;
  const { pending, blockedOn } = processes[wait.process];
  if (part === 'start') return pending === 1 && alive.length === 1;
  // The program hears nothing of the sync that a whole write asks for.
  const isInner =
    wait.writing && (wait.op === 'fsync' || (wait.op === 'write' && wait.writing.flush));
  return pending === 1 || Boolean(isInner && !blockedOn);
}

function mayBeKilled(world: World, bounds: Bounds): boolean {
  return faultsLeft(world, bounds).some((kind) => kind === 'kill' || kind === 'power');
}

/**
 * Whether it could matter that the reply to a lone call comes later than its effect, given what
 * the process does on that reply. If that is only to make the next call, putting off the reply is
 * like putting off that call.
 */
export function replyMatters(world: World, { requests }: History, bounds: Bounds): boolean {
  if (!mayBeKilled(world, bounds)) return requests.some((request) => 'delay' in request);
  return requests.length === 0 || requests.some((request) => !('call' in request));
}
