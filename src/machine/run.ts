// A run as a pure function: a program and a spec give a trace.

import { errorOf } from '../trace/outcome-of.ts';
import { parsePlan, seedOf, wordOf, type PlannedMove } from '../trace/plan.ts';
import { EngineError } from '../trace/problem.ts';
import type { RunSpec } from '../trace/spec.ts';
import type { Trace } from '../trace/trace.ts';
import { boot } from './boot.ts';
import { diskDevice, type DiskChange } from './devices/disk.ts';
import { createDisk, type DiskImage } from './disk/disk.ts';
import { throwIfRefused } from './ends.ts';
import { followPlan } from './follow-plan.ts';
import { Histories } from './history.ts';
import { mergeSteps } from './merge-steps.ts';
import { proceed } from './proceed.ts';
import { opened } from './project.ts';
import type { Runner, Runtime } from './runtime.ts';
import { createTracer, type Span } from './tracer.ts';
import { createWorld } from './world.ts';

const MOST_MOVES_NAMED = 40;

interface DatedChange {
  apply: DiskChange;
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
  diskChanges: DatedChange[];
}

/** A planned move that never comes is only listed, in the trace's `unmet`. */
export async function settle(
  runtime: Runtime,
  spec: RunSpec,
  heartbeat?: () => void,
): Promise<Settled> {
  const plan = parsePlan(spec.plan ?? '');
  const seed = seedOf(spec.plan ?? '');
  const shownCount = (): unknown => spec.project && opened(spec.project).shown?.().length;
  const before = shownCount();
  const { image, clock, firstPid } = await boot(runtime, spec, heartbeat);
  const dropped: PlannedMove[] = [];
  for (;;) {
    const diskChanges: DatedChange[] = [];
    const disk = diskDevice(createDisk(image, seed), (apply, isInMove) => {
      const moves = world.moves + Number(isInMove);
      if (!world.left) diskChanges.push({ apply, moves, steps: world.steps });
    });
    const world = createWorld({ disk, clock, seed, devices: runtime.devices?.() });
    const runners: Runner[] = [];
    const histories = new Histories(runtime, {
      heartbeat,
      records: () => !world.left,
      onStart({ pid }, runner) {
        if (!world.left) runners[pid - firstPid] = runner;
      },
    });
    const kept = plan.filter((move) => !dropped.includes(move));
    const follower = followPlan(kept, spec.recover !== undefined);
    const observer = createTracer(runtime, world);
    const { stages, recover } = spec;
    const { scheduler } = follower;
    await proceed({ stages, recover, firstPid, histories, scheduler, observer }, world);
    // It used more of the project's files, which its figure must show from the start.
    if (shownCount() !== before) return settle(runtime, spec, heartbeat);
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
      ...world.left!.current().contents(),
    };
    if (seed) trace.seed = seed;
    if (world.softLimit) trace.softLimit = world.softLimit;
    const unmet = new Set([...dropped, ...follower.unmet()]);
    if (unmet.size > 0) trace.unmet = plan.filter((one) => unmet.has(one)).map(wordOf);
    return { trace, stepCount: world.steps, spans, frameOffsets: offsets, image, diskChanges };
  }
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
    errorOf(end) ? ` Process ${index} ended with: ${errorOf(end)!.message}` : [],
  );
  return `Its moves were: ${names.join(' ') || 'none'}.${errors.join('')}`;
}
