// The state of the simulated computer between two moves, and the parts that drive it.

import type { Fault } from '../trace/faults.ts';
import type { Footprint } from '../trace/footprint.ts';
import type { SoftLimit } from '../trace/limits.ts';
import type { MovePart } from '../trace/moves.ts';
import type { ProcessSpec } from '../trace/spec.ts';
import type { PowerChoice } from '../trace/survivors.ts';
import type { End, Printed, ProcessRecord } from '../trace/trace.ts';
import { children } from './devices/children.ts';
import type { Device, DiskDevice, Obstacle } from './devices/device.ts';
import { createLocks } from './devices/locks.ts';
import { createSharedMemory } from './devices/shared-memory.ts';
import type { Reply } from './disk/calls.ts';
import type { Histories, History } from './history.ts';
import type { Queue } from './queue.ts';
import type { Wait } from './wait.ts';

export type { Wait };

export interface Stalled extends Obstacle {
  wait: Wait;
}

export interface Process {
  index: number;
  role: ProcessRecord['role'];
  history: History;
  /** For a child, the call that started it. */
  parent?: Wait;
  /** The question that it has asked. Until that is answered, it hears of nothing else. */
  blockedOn?: Wait;
  /** Oldest first. */
  calls: Queue;
  /** Earliest first. */
  timers: Queue;
  timersById: Queue;
  /** Its calls to devices that can make a call wait, and those of them that are not ready. */
  gated: readonly Wait[];
  stalled: readonly Stalled[];
  /** How many calls and timers it has. */
  pending: number;
  /** How many waits of each kind it has had. */
  counts: Readonly<Record<string, number>>;
  /** How many calls have finished and timers fired. Each of them starts a new turn. */
  turns: number;
  /** How many of its timers fired while something else could move. */
  wakeups: number;
  steps: number;
  /** How far its time is ahead of the shared clock. */
  spent: number;
  /** The clock at the end of its pause. */
  pausedUntil?: number;
  /** A search holds it back, since its next try could only fail again. */
  rests: boolean;
  stdout: string;
  stderr: string;
  /** Once this is set, the process never changes again. */
  end?: End;
}

/** When a resource was last used in each way, as the `spent` of the process that used it. */
export type Stamp = Readonly<Partial<Record<keyof Footprint, number>>>;

export interface World {
  /** Also the first of the `devices`. */
  disk: DiskDevice;
  devices: Device[];
  seed: number;
  /** The part of the time that all processes share. See time.ts. */
  clock: number;
  /** By resource. Without it calls take no time, which suits a program that never looks. */
  stamps?: Map<string, Stamp>;
  /** The most that an ended process of this stage has spent. */
  spentByEnded: number;
  /** How many stages have started. One more once the end of the last has been passed. */
  stage: number;
  /** By index. */
  processes: Process[];
  alive: Process[];
  /** Children that have ended and whose parents have yet to hear of it. */
  unreported: readonly Process[];
  /** What is being done in passing. The next choice lets it pass, or makes it a move. */
  passing?: Wait;
  /** The process that made the last move. */
  last: number;
  /** How many moves it has made in a row with no change to the disk and no sleep. */
  polls: number;
  waits: number;
  moves: number;
  steps: number;
  /** Bytes printed, and bytes read or written. */
  printed: number;
  traffic: number;
  faults: number;
  /** How many faults had fallen when the recovery last started. */
  recoveredFrom?: number;
  /** A limit was met, so nothing more starts. */
  limited: boolean;
  /** The first that a process has met. */
  softLimit?: SoftLimit;
  /** The disk as the last stage left it, once that has ended. It never changes. */
  left?: DiskDevice;
}

/** A move to make. */
export interface Choice {
  wait: Wait;
  fault?: Fault;
  part?: MovePart;
}

/** Decides all that a run leaves open. Nothing stops the run where it is. */
export type Scheduler = (world: World) => Choice | undefined;

export interface Made extends Choice {
  /** It went ahead of the move that its process would have made by default. */
  overtook: boolean;
  /** What the device said, if the call had its effect in this move. */
  reply?: Reply;
  footprint?: Footprint;
  choices?: PowerChoice[];
}

export interface Observer {
  started?(process: Process, name: string | undefined): void;
  /** The process is about to do what its history ends with. */
  resumed?(process: Process): void;
  printed?(process: Process, stream: Printed['stream'], text: string): void;
  /** A call, question or end has read or written this, in a move or in passing. */
  touched?(process: Process, footprint: Footprint, wait?: Wait): void;
  /** Its `stalled` calls may have changed. */
  stalled?(process: Process): void;
  /** Comes before the move is counted. */
  moved?(made: Made): void;
  ended?(process: Process): void;
}

/** All that stays the same throughout a run. */
export interface Machine {
  stages: ProcessSpec[][];
  recover?: ProcessSpec;
  firstPid: number;
  histories: Histories;
  scheduler: Scheduler;
  observer: Observer;
}

export interface WorldStart {
  disk: DiskDevice;
  clock: number;
  seed?: number;
  /** Beside the machine's own. */
  devices?: Device[];
  isTimed?: boolean;
}

export function createWorld({
  disk,
  clock,
  seed = 0,
  devices = [],
  isTimed = true,
}: WorldStart): World {
  return {
    disk,
    devices: [disk, createLocks(), createSharedMemory(), children, ...devices],
    seed,
    clock,
    stamps: isTimed ? new Map() : undefined,
    spentByEnded: 0,
    stage: 0,
    processes: [],
    alive: [],
    unreported: [],
    passing: undefined,
    last: -1,
    polls: 0,
    waits: 0,
    moves: 0,
    steps: 0,
    printed: 0,
    traffic: 0,
    faults: 0,
    recoveredFrom: undefined,
    limited: false,
    softLimit: undefined,
    left: undefined,
  };
}

/** True once `proceed` has brought the run to its end. */
export function isFinished({ left, alive }: World): boolean {
  return left !== undefined && alive.length === 0;
}
