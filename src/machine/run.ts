// A run as a pure function: a program and a spec give a trace.

import { parsePlan, wordOf, type PlannedMove } from '../trace/plan.ts';
import { EngineError } from '../trace/problem.ts';
import type { RunSpec } from '../trace/spec.ts';
import type { Trace } from '../trace/trace.ts';
import { boot } from './boot.ts';
import { createDisk, type Disk, type DiskImage } from './disk/disk.ts';
import { throwIfRefused } from './ends.ts';
import { followPlan } from './follow-plan.ts';
import { Histories } from './history.ts';
import { mergeSteps } from './merge-steps.ts';
import { proceed } from './proceed.ts';
import type { Runner, Runtime } from './runtime.ts';
import { createTracer, type Span } from './tracer.ts';
import { createWorld, type WorldDisk } from './world.ts';

const MOST_MOVES_NAMED = 40;

/** Something that was done to the disk, which can be done again to another. */
export interface DiskChange {
  apply(disk: Disk): unknown;
  /** How many moves had been made once it was done. */
  moves: number;
  steps: number;
}

/** A run, with all that is needed to look at any part of it again. */
export interface Settled {
  trace: Trace;
  stepCount: number;
  spans: Span[];
  /** See `mergeSteps`. */
  frameOffsets: number[];
  image: DiskImage;
  diskChanges: DiskChange[];
}

/** A planned move that never comes is only listed, in the trace's `unmet`. */
export async function settle(
  runtime: Runtime,
  spec: RunSpec,
  heartbeat?: () => void,
): Promise<Settled> {
  const plan = parsePlan(spec.plan ?? '');
  const { image, clock, firstPid } = await boot(runtime, spec, heartbeat);
  const dropped: PlannedMove[] = [];
  for (;;) {
    const diskChanges: DiskChange[] = [];
    const disk = noting(createDisk(image), (apply, isInMove) => {
      const moves = world.moves + Number(isInMove);
      if (!world.contents) diskChanges.push({ apply, moves, steps: world.steps });
    });
    const world = createWorld(disk, clock);
    const runners: Runner[] = [];
    const histories = new Histories(runtime, {
      heartbeat,
      records: () => !world.contents,
      onStart({ pid }, runner) {
        if (!world.contents) runners[pid - firstPid] = runner;
      },
    });
    const kept = plan.filter((move) => !dropped.includes(move));
    const follower = followPlan(kept, spec.recover !== undefined);
    const observer = createTracer(runtime, world);
    const { stages, recover } = spec;
    const { scheduler } = follower;
    await proceed({ stages, recover, firstPid, histories, scheduler, observer }, world);
    if (follower.hopeless) {
      dropped.push(follower.hopeless);
      continue;
    }

    const { spans } = observer;
    const own = runners.map((runner) => runner.recorded());
    const { offsets, ...steps } = mergeSteps(own, spans, world.steps);
    const trace: Trace = {
      steps: { ...runtime.tables(), ...steps },
      ...observer.finish(),
      ...world.contents!,
    };
    if (world.softLimit) trace.softLimit = world.softLimit;
    const unmet = new Set([...dropped, ...follower.unmet()]);
    if (unmet.size > 0) trace.unmet = plan.filter((one) => unmet.has(one)).map(wordOf);
    return { trace, stepCount: world.steps, spans, frameOffsets: offsets, image, diskChanges };
  }
}

/** Tells `note` of all that changes the disk. Only the end of a process does so outside a move. */
function noting(
  disk: Disk,
  note: (apply: DiskChange['apply'], isInMove: boolean) => void,
): WorldDisk {
  function change<T>(isInMove: boolean, apply: (disk: Disk) => T): T {
    note(apply, isInMove);
    return apply(disk);
  }
  return {
    apply: (...args) => change(true, (any) => any.apply(...args)),
    cutPower: (survivors) => change(true, (any) => any.cutPower(survivors)),
    release: (process) => change(false, (any) => any.release(process)),
    contents: () => disk.contents(),
    canSurvive: (survivors) => disk.canSurvive(survivors),
  };
}

/** Throws `bad_plan` if a planned move never comes. */
export async function run(runtime: Runtime, spec: RunSpec, heartbeat?: () => void): Promise<Trace> {
  const { trace } = await settle(runtime, spec, heartbeat);
  throwIfUnmet(trace);
  return trace;
}

export function throwIfUnmet(trace: Trace): void {
  if (!trace.unmet) return;
  throwIfRefused(trace);
  const detail = { reason: 'unmet_move', subject: trace.unmet.join(' ') } as const;
  const fault = `The run never came to ${detail.subject} in the plan.`;
  throw new EngineError('bad_plan', `${fault} ${whatCame(trace)}`, { detail });
}

/** What the author of a plan can choose from, and any error that cut the run short. */
function whatCame({ moves, processes }: Trace): string {
  const names = moves.slice(0, MOST_MOVES_NAMED).map(wordOf);
  if (moves.length > names.length) names.push('…');
  const errors = processes.flatMap(({ end }, index) =>
    'error' in end ? ` Process ${index} ended with: ${end.error.message}` : [],
  );
  return `Its moves were: ${names.join(' ') || 'none'}.${errors.join('')}`;
}
