// How a call reaches its device.

import type { Fault } from '../trace/faults.ts';
import { joined } from '../trace/footprint.ts';
import { amended } from './amended.ts';
import { fileTime } from './chance.ts';
import type { Call, Caller, Device, Effect } from './devices/device.ts';
import { spentAfter } from './time.ts';
import type { Process, Wait, World } from './world.ts';

export function callerOf(world: World, process: Process): Caller {
  return {
    process: process.index,
    pid: process.history.identity.pid,
    disk: world.disk,
    timeOf: (footprint) =>
      fileTime(world.seed, world.clock + spentAfter(world, process, footprint)),
    contenders: () =>
      world.alive
        .flatMap(({ gated }) => gated)
        .map(({ process, call }) => ({ process, call: call! })),
  };
}

/** The index of the device that answers it. */
export function deviceFor({ devices }: World, { op }: Call): number {
  return devices.findIndex(({ ops }) => ops.includes(op));
}

/** Has a device make the call, and tells the other devices. */
export function perform(world: World, process: number, call: Call, fault?: Fault): Effect {
  const device = world.devices[deviceFor(world, call)];
  const caller = callerOf(world, world.processes[process]);
  let effect = device.perform(caller, call, fault);
  for (const other of world.devices) {
    effect = other.accompany?.(caller, call, effect) ?? effect;
    const changed = other !== device && other.hear?.(process, effect);
    if (changed) effect = amended(effect, { footprint: joined(effect.footprint, changed) });
  }
  return effect;
}

/** The faults that can fall in this wait, as against before it. */
export function faultsOf(world: World, wait: Wait): ReturnType<Device['faultsOf']> {
  if (!wait.call || wait.reply) return { faults: [] };
  return world.devices[wait.device].faultsOf(
    callerOf(world, world.processes[wait.process]),
    wait.call,
  );
}
