// Copies a world. A search does so at every choice, so the fields are spelled out: in Node 20 that
// is ten times as fast as a spread, whose copies are also slow to read. None can be left out.

import { forkDevice, type DiskDevice } from './devices/device.ts';
import type { Process, World } from './world.ts';

function forkProcess(process: Process): Process {
  return {
    index: process.index,
    role: process.role,
    history: process.history,
    parent: process.parent,
    blockedOn: process.blockedOn,
    calls: process.calls,
    timers: process.timers,
    timersById: process.timersById,
    gated: process.gated,
    stalled: process.stalled,
    pending: process.pending,
    counts: process.counts,
    turns: process.turns,
    wakeups: process.wakeups,
    steps: process.steps,
    spent: process.spent,
    pausedUntil: process.pausedUntil,
    rests: process.rests,
    stdout: process.stdout,
    stderr: process.stderr,
    end: process.end,
  } satisfies Record<keyof Process, unknown>;
}

/** A world that goes on separately. */
export function forkWorld(world: World): World {
  const devices = world.devices.map(forkDevice);
  const processes = world.processes.map((process) =>
    process.end ? process : forkProcess(process),
  );
  return {
    disk: devices[0] as DiskDevice,
    devices,
    seed: world.seed,
    clock: world.clock,
    stamps: world.stamps && new Map(world.stamps),
    spentByEnded: world.spentByEnded,
    stage: world.stage,
    processes,
    alive: processes.filter(({ end }) => !end),
    unreported: world.unreported,
    passing: world.passing,
    last: world.last,
    polls: world.polls,
    waits: world.waits,
    moves: world.moves,
    steps: world.steps,
    printed: world.printed,
    traffic: world.traffic,
    faults: world.faults,
    recoveredFrom: world.recoveredFrom,
    limited: world.limited,
    softLimit: world.softLimit,
    left: world.left,
  } satisfies Record<keyof World, unknown>;
}
