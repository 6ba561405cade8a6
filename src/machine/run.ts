// A run as a pure function: a program and a spec give a trace.

import type { Outcome } from '../trace/outcome.ts';
import { parsePlan, planOf } from '../trace/plan.ts';
import { EngineError } from '../trace/problem.ts';
import type { Program } from '../javascript/program.ts';
import { createRecorder, type Recorder } from '../javascript/record/recorder.ts';
import type { RunSpec } from '../trace/spec.ts';
import type { Trace } from '../trace/trace.ts';
import { boot, createCounter } from './boot.ts';
import { createDisk, type Disk } from './disk/disk.ts';
import { throwIfRefused } from './ends.ts';
import { followPlan } from './follow-plan.ts';
import type { Host } from '../javascript/host/host.ts';
import { createRunner, moduleOf } from '../javascript/process/runner.ts';
import { runToEnd } from './rules.ts';
import { createTracer } from './tracer.ts';
import { takeTurn } from '../javascript/host/turns.ts';
import { createWorld, type Machine } from './world.ts';

const MOST_MOVES_NAMED = 40;

/** Looks on while a run is made. */
export interface Witness {
  recorder: Recorder;
  /** Sees the disk before each move and after the last, with the number of moves made. */
  look?(disk: Disk, moves: number): void;
  /** True when the rest of the run is not needed. */
  isDone?(): boolean;
}

export interface Witnessed<W> {
  witness: W;
  trace: Omit<Trace, 'steps'>;
}

/** Runs the spec. `createWitness` is called again if the run has to start over. */
export async function execute<W extends Witness>(
  program: Program,
  spec: RunSpec,
  host: Host,
  createWitness: () => W,
): Promise<Witnessed<W>> {
  const plan = parsePlan(spec.plan ?? '');
  const { image, clock, firstPid } = await boot(program, spec, host);
  return takeTurn(host, async () => {
    const witness = createWitness();
    const { recorder } = witness;
    const disk = createDisk(image);
    const world = createWorld(disk, clock);
    const scheduler = followPlan(plan);
    const tracer = createTracer(
      () => recorder.count,
      (source) => moduleOf(program, source),
    );
    const { processes, moves, output } = tracer;
    let counter: Recorder | undefined;
    const machine: Machine = {
      stages: spec.stages,
      recover: spec.recover,
      firstPid,
      scheduler,
      observer: { ...tracer, beforeMove: () => witness.look?.(disk, moves.length) },
      launch(identity) {
        const steps = identity.recorded ? recorder : (counter ??= createCounter(program, host));
        return createRunner(program, steps, host, identity);
      },
    };
    await runToEnd(machine, world, witness.isDone);
    if (!world.files) witness.look?.(disk, moves.length);
    const unmet = scheduler.unmet();
    const trace = { processes, moves, output, files: world.files ?? {} };
    return { witness, trace: unmet.length > 0 ? { ...trace, unmet } : trace };
  });
}

/** Like `run`, but a planned move that never comes is only listed, in `unmet`. */
export async function runLeniently(program: Program, spec: RunSpec, host: Host): Promise<Trace> {
  const { witness, trace } = await execute(program, spec, host, () => ({
    recorder: createRecorder(program, { keep: true, heartbeat: host.heartbeat }),
  }));
  return { steps: witness.recorder.finish(), ...trace };
}

/** Throws `bad_plan` if a planned move never comes. */
export async function run(program: Program, spec: RunSpec, host: Host): Promise<Trace> {
  const trace = await runLeniently(program, spec, host);
  if (!trace.unmet) return trace;
  throwIfRefused(trace);
  const fault = `The run never came to ${trace.unmet.join(' ')} in the plan.`;
  throw new EngineError('bad_plan', `${fault} ${whatCame(trace)}`);
}

/** What the author of a plan can choose from, and any error that cut the run short. */
function whatCame({ moves, processes }: Trace): string {
  const names = moves.slice(0, MOST_MOVES_NAMED).map((move) => planOf([move]));
  if (moves.length > names.length) names.push('…');
  const errors = processes.flatMap(({ end }, index) =>
    'error' in end ? ` Process ${index} ended with: ${end.error.message}` : [],
  );
  return `Its moves were: ${names.join(' ') || 'none'}.${errors.join('')}`;
}

export function outcomeOf({ processes, output, files }: Omit<Trace, 'steps'>): Outcome {
  const texts = processes.map(() => '');
  for (const { process, stream, text } of output) if (stream === 'stdout') texts[process] += text;
  return { output: texts, ends: processes.map(({ end }) => end.kind), files };
}
