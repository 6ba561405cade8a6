// The states of a search: how to copy one, when two are the same, and how one came out.

import { listOf } from '../machine/queue.ts';
import type { Process, World } from '../machine/world.ts';
import type { Outcome } from '../trace/outcome.ts';
import type { Problem } from '../trace/problem.ts';
import type { KnownDisk } from './known-disk.ts';
import type { KnownProcess } from './known-process.ts';
import type { Ledger } from './ledger.ts';

export function fork(world: World): World {
  const alive: Process[] = [];
  const processes = world.processes.map((process) => {
    if (process.end) return process;
    const copy = { ...process, runner: (process.runner as KnownProcess).fork() };
    alive.push(copy);
    return copy;
  });
  return { ...world, disk: (world.disk as KnownDisk).fork(), processes, alive, unreported: [] };
}

/** Of a process that has ended, only what the outcome holds still matters. */
function endOf({ end, stdout }: Process, ledger: Ledger): number {
  return ledger.numberOfText(`${end!.kind} ${stdout}`);
}

/**
 * Equal only for states from which the same outcomes can come. Unless `timed`, timers count from
 * now, and among those that are overdue only the order matters.
 */
export function keyOf(world: World, ledger: Ledger, timed: boolean): string {
  const { clock, processes } = world;
  const parts = [(world.disk as KnownDisk).id, world.stage, +world.faulted, world.printed];
  if (timed) parts.push(clock);
  let dues: number[] | undefined;
  for (const process of processes) {
    if (process.end) {
      parts.push(-1 - endOf(process, ledger));
      continue;
    }
    const { runner, wakeups, parent, timers } = process;
    parts.push((runner as KnownProcess).id, wakeups, parent?.process ?? -1, parent?.id ?? 0);
    // Its history says how many timers it has, but not in which order.
    for (const { id, due } of listOf(timers)) {
      if (due > clock) parts.push(id, due - clock);
      else parts.push(id, -(dues ??= duesOf(world)).indexOf(due));
    }
  }
  return parts.join();
}

function duesOf({ alive }: World): number[] {
  return alive.flatMap(({ timers }) => listOf(timers).map(({ due }) => due)).sort((a, b) => a - b);
}

export function outcomeKeyOf({ processes, files }: World, ledger: Ledger): string {
  return `${ledger.numberOf(files)} ${processes.map((process) => endOf(process, ledger))}`;
}

export function outcomeAt({ processes, files }: World): Outcome {
  return {
    output: processes.map(({ stdout }) => stdout),
    ends: processes.map(({ end }) => end!.kind),
    files: { ...files },
  };
}

export function limitMet({ processes }: World): Problem | undefined {
  for (const { end } of processes) if (end?.kind === 'limit') return end.error;
}
