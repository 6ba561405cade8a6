// Calls that are not ready, and the end of processes that wait only for each other.

import type { End } from '../trace/trace.ts';
import { amended } from './amended.ts';
import { callerOf } from './calling.ts';
import { fromWorkingFolder } from './disk/paths.ts';
import { endProcess } from './processes.ts';
import { ownNextWait } from './waits.ts';
import type { Machine, Process, World } from './world.ts';

/** Asks the devices which calls are not ready now. */
export function findStalled(machine: Machine, world: World): void {
  for (const process of world.alive) {
    if (process.gated.length + process.stalled.length === 0) continue;
    const caller = callerOf(world, process);
    process.stalled = process.gated.flatMap((wait) => {
      const obstacle = !wait.reply && world.devices[wait.device].obstacle!(caller, wait.call!);
      return obstacle ? amended(obstacle, { wait }) : [];
    });
    machine.observer.stalled?.(process);
  }
}

function stuckEnd({ alive }: World, { index, stalled: [first] }: Process): End {
  const children = alive.filter(({ parent }) => parent?.process === index);
  const waitsFor = first?.holders ?? children.map((child) => child.index);
  if (!first && waitsFor.length === 0) return { kind: 'stuck' };
  const whom = waitsFor
    .map((other) => (other === index ? 'itself' : `process ${other}`))
    .join(' and ');
  const where = first ? ` in ${first.wait.op} ${fromWorkingFolder(first.wait.call!.path)}` : '';
  const message = `It waits${where}${whom && ` for ${whom}`}, and nothing can move.`;
  return { kind: 'stuck', error: { name: 'Stuck', code: 'stuck', message, waitsFor } };
}

/** True if nothing could move, so that it ended all the processes. */
export function endIfStuck(machine: Machine, world: World): boolean {
  if (world.alive.some((process) => ownNextWait(process))) return false;
  const ends = world.alive.map((process) => [process, stuckEnd(world, process)] as const);
  for (const [process, end] of ends) endProcess(machine, world, process, end);
  return true;
}
