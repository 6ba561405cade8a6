// The state of the simulated computer between two moves, and the parts that drive it.

import type { Fault, PowerChoice } from '../trace/moves.ts';
import type { ProcessSpec } from '../trace/spec.ts';
import type { End, Moment, Printed, ProcessRecord } from '../trace/trace.ts';
import type { DiskCall, Reply } from './disk/calls.ts';
import type { Disk } from './disk/disk.ts';
import { IMMEDIATE, type Identity, type Runner, type SpawnCall } from './protocol.ts';
import { byDue, byId, firstOf, without, withWait, type Queue } from './queue.ts';

/** A pending call or, without `call`, a timer. It never changes. */
export interface Wait {
  process: number;
  id: number;
  op: string;
  nth: number;
  call?: DiskCall | SpawnCall;
  delay: number;
  due: number;
  /** Lower is older. */
  age: number;
  issued: Moment;
}

export interface Process {
  identity: Identity;
  runner: Runner;
  /** For a child, the call that started it. */
  parent?: Wait;
  /** Oldest first. */
  calls: Queue;
  /** Earliest first. */
  timers: Queue;
  timersById: Queue;
  /** How many calls and timers it has. */
  pending: number;
  /** How many of its timers fired while something else could move. */
  wakeups: number;
  stdout: string;
  stderr: string;
  /** Once this is set, the process never changes again. */
  end?: End;
}

export type WorldDisk = Pick<Disk, 'apply' | 'release' | 'powerChoices' | 'cutPower' | 'files'>;

export interface World {
  disk: WorldDisk;
  clock: number;
  /** How many stages have started. */
  stage: number;
  /** By index. */
  processes: Process[];
  alive: Process[];
  /** Children that have ended and whose parents have yet to hear of it. */
  unreported: Process[];
  waits: number;
  moves: number;
  /** In bytes. */
  printed: number;
  faulted: boolean;
  /** A limit was met, so nothing more starts. */
  limited: boolean;
  /** Set once the last stage has ended. */
  files?: Record<string, string>;
}

/** Decides all that a run leaves open. */
export interface Scheduler {
  /** Picks a pending call or a process's earliest timer, and perhaps a fault to fall before it. */
  next(world: World): { wait: Wait; fault?: Fault };
  /** For a synchronous call, or with no call for the end of the last stage. */
  faultAt(world: World, wait?: Wait): Fault | undefined;
}

export interface Made {
  /** Nothing for a power cut after the end. */
  wait?: Wait;
  overtook?: boolean;
  reply?: Reply;
  fault?: Fault;
  choices?: PowerChoice[];
}

export interface Observer {
  steps(): number;
  started?(process: Process, name: string | undefined, role: ProcessRecord['role']): void;
  ended?(process: Process): void;
  printed?(process: Process, stream: Printed['stream'], text: string): void;
  /** Comes before each move, and once more when the last has been made. */
  beforeMove?(): void;
  moved?(made: Made): void;
}

/** All that stays the same throughout a run. */
export interface Machine {
  stages: ProcessSpec[][];
  recover?: ProcessSpec;
  firstPid: number;
  launch(identity: Identity): Runner;
  scheduler: Scheduler;
  observer: Observer;
}

export function createWorld(disk: WorldDisk, clock: number): World {
  return {
    disk,
    clock,
    stage: 0,
    processes: [],
    alive: [],
    unreported: [],
    waits: 0,
    moves: 0,
    printed: 0,
    faulted: false,
    limited: false,
    files: undefined,
  };
}

/**
 * What goes next among these processes when nothing says otherwise: the oldest call or immediate,
 * and with none the earliest timer.
 */
export function defaultWait(processes: Process[]): Wait | undefined {
  let oldest: Wait | undefined;
  for (const { calls, timers } of processes) {
    const timer = firstOf(timers);
    for (const wait of [firstOf(calls), timer?.delay === IMMEDIATE ? timer : undefined]) {
      if (wait && (!oldest || wait.age < oldest.age)) oldest = wait;
    }
  }
  return oldest ?? earliestTimer(processes);
}

function earliestTimer(processes: Process[]): Wait | undefined {
  let earliest: Wait | undefined;
  for (const { timers } of processes) {
    const timer = firstOf(timers);
    if (timer && (!earliest || timer.due < earliest.due)) earliest = timer;
  }
  return earliest;
}

/** Adds a wait to its process's queues, or takes it out. */
export function setPending(process: Process, wait: Wait, isPending: boolean): void {
  const change = isPending ? withWait : without;
  process.pending += isPending ? 1 : -1;
  if (wait.call) process.calls = change(process.calls, wait, byId);
  else {
    process.timers = change(process.timers, wait, byDue);
    process.timersById = change(process.timersById, wait, byId);
  }
}

/** Would this timer fire while something else could move? */
export function isWakeup({ alive }: World, timer: Wait): boolean {
  return alive.some(({ calls }) => calls) || timer !== earliestTimer(alive);
}
