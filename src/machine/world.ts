// The state of the simulated computer between two moves, and the parts that drive it.

import type { SoftLimit } from '../trace/limits.ts';
import type { Fault, Part } from '../trace/moves.ts';
import type { DiskContents } from '../trace/outcome.ts';
import type { ProcessSpec } from '../trace/spec.ts';
import type { PowerChoice } from '../trace/survivors.ts';
import type { End, Printed, ProcessRecord } from '../trace/trace.ts';
import type { Reply } from './disk/calls.ts';
import type { Disk } from './disk/disk.ts';
import type { Histories, History } from './history.ts';
import type { Queue } from './queue.ts';
import type { Wait } from './wait.ts';

export type { Wait };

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
  /** How many calls and timers it has. */
  pending: number;
  /** How many waits of each kind it has had. */
  counts: Readonly<Record<string, number>>;
  /** How many calls have finished and timers fired. Each of them starts a new turn. */
  turns: number;
  /** How many of its timers fired while something else could move. */
  wakeups: number;
  steps: number;
  /** The clock at the end of its pause. */
  pausedUntil?: number;
  stdout: string;
  stderr: string;
  /** Once this is set, the process never changes again. */
  end?: End;
}

export type WorldDisk = Pick<Disk, 'apply' | 'release' | 'cutPower' | 'contents' | 'canSurvive'>;

export interface World {
  disk: WorldDisk;
  clock: number;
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
  /** Set once the last stage has ended. */
  contents?: DiskContents;
}

/** A move to make. */
export interface Choice {
  wait: Wait;
  fault?: Fault;
  part?: Part;
}

/** Decides all that a run leaves open. Nothing stops the run where it is. */
export type Scheduler = (world: World) => Choice | undefined;

export interface Made extends Choice {
  /** It went ahead of the move that its process would have made by default. */
  overtook: boolean;
  /** What the disk said, if the call had its effect in this move. */
  reply?: Reply;
  choices?: PowerChoice[];
}

export interface Observer {
  started?(process: Process, name: string | undefined): void;
  /** The process is about to do what its history ends with. */
  resumed?(process: Process): void;
  printed?(process: Process, stream: Printed['stream'], text: string): void;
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

export function createWorld(disk: WorldDisk, clock: number): World {
  return {
    disk,
    clock,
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
    contents: undefined,
  };
}

/** A world that goes on separately, on its own copy of the disk. */
export function forkWorld(world: World, disk: WorldDisk): World {
  const processes = world.processes.map((process) => (process.end ? process : { ...process }));
  const copy = { ...world };
  copy.disk = disk;
  copy.processes = processes;
  copy.alive = processes.filter(({ end }) => !end);
  return copy;
}

/** True once `proceed` has brought the run to its end. */
export function isFinished({ contents, alive }: World): boolean {
  return contents !== undefined && alive.length === 0;
}
