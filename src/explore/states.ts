// The states of a search: how to copy one, when two are the same, and how one came out.

import type { History } from '../machine/history.ts';
import { listOf } from '../machine/queue.ts';
import { POLLS } from '../machine/waits.ts';
import { forkWorld, type Process, type Wait, type World } from '../machine/world.ts';
import { outcomeFrom } from '../trace/outcome-of.ts';
import type { Outcome } from '../trace/outcome.ts';
import type { Problem } from '../trace/problem.ts';
import type { End } from '../trace/trace.ts';
import type { SearchedDisk } from './disk-states.ts';
import type { Memory } from './memory.ts';

export function diskOf(world: World): SearchedDisk {
  return world.disk as SearchedDisk;
}

export function fork(world: World): World {
  return forkWorld(world, diskOf(world).fork());
}

const ends = new WeakMap<History, Map<End, number>>();

/** Of a process that is done, only what the outcome holds still matters. */
function numberOfEnd({ history, stdout, stderr }: Process, end: End, memory: Memory): number {
  const known = ends.get(history) ?? ends.set(history, new Map()).get(history)!;
  if (!known.has(end)) {
    known.set(end, memory.numberOf([end.kind, 'error' in end && end.error, stdout, stderr]));
  }
  return known.get(end)!;
}

/**
 * Equal only for states from which the same outcomes can come. Unless `timed`, timers count from
 * now, and among those that are overdue only the order matters.
 */
export function keyOf(world: World, memory: Memory, timed: boolean): string {
  const { clock, processes, passing, contents } = world;
  const parts = [diskOf(world).id, world.stage, world.faults, passing?.process ?? -2];
  if (contents) parts.push(memory.numberOf(contents), world.recoveredFrom!);
  if (timed) parts.push(clock);
  for (const { index, parent } of world.unreported) parts.push(index, parent!.process, parent!.id);
  let dues: number[] | undefined;
  const timeOf = (due: number): number =>
    due > clock ? due - clock : -(dues ??= duesOf(world)).indexOf(due);

  for (const process of processes) {
    if (process.end) {
      parts.push(-1 - numberOfEnd(process, process.end, memory));
      continue;
    }
    const { history, wakeups, parent, blockedOn, pausedUntil } = process;
    const question = process.calls ? undefined : blockedOn?.question;
    if (question?.kind === 'end' && !parent) {
      parts.push(-0.5 - numberOfEnd(process, question.end, memory));
      continue;
    }
    parts.push(history.id, wakeups, parent?.process ?? -1, parent?.id ?? 0);
    if (pausedUntil !== undefined)
      parts.push(NaN, timeOf(pausedUntil), world.polls < POLLS ? 0 : 1);
    // Its history says what it has asked for, but not how far each has come.
    const waits = listOf(process.calls).sort((a, b) => a.id - b.id);
    for (const wait of listOf(process.timers, blockedOn ? [blockedOn, ...waits] : waits)) {
      if (wait.op === 'timer') parts.push(wait.id, timeOf(wait.due));
      else parts.push(progressOf(wait, memory));
    }
  }
  return parts.join();
}

const progress = new WeakMap<Wait, number>();

function progressOf(wait: Wait, memory: Memory): number {
  if (!wait.writing && !wait.reply && wait.op !== 'read') return 0;
  if (!progress.has(wait)) {
    const { op, call, writing, reply } = wait;
    const read = call?.op === 'read' && [call.handle, call.length];
    const parts = [op, read, writing?.rest.length, writing?.failure, memory.numberOf(reply)];
    progress.set(wait, memory.numberOf(parts));
  }
  return progress.get(wait)!;
}

function duesOf({ alive }: World): number[] {
  const dues = alive.flatMap(({ timers, blockedOn, pausedUntil }) => [
    ...listOf(timers, blockedOn?.op === 'timer' ? [blockedOn] : []).map(({ due }) => due),
    pausedUntil ?? Infinity,
  ]);
  return dues.sort((a, b) => a - b);
}

export function outcomeAt({ processes, contents }: World): Outcome {
  return outcomeFrom(processes, contents!);
}

export function limitMet({ processes }: World): Problem | undefined {
  for (const { end } of processes) if (end?.kind === 'limit') return end.error;
}
