// Gets a machine ready for a spec: its starting files are on the disk and its setup has run.

import { Buffer } from 'node:buffer';
import { EngineError } from '../trace/problem.ts';
import type { Program } from '../javascript/program.ts';
import { createRecorder, type Recorder } from '../javascript/record/recorder.ts';
import type { RunSpec } from '../trace/spec.ts';
import { createDisk, type DiskImage } from './disk/disk.ts';
import { imageOf } from './disk/image.ts';
import { isOver, limitError } from './ends.ts';
import { followPlan } from './follow-plan.ts';
import type { Host } from '../javascript/host/host.ts';
import { createRunner } from '../javascript/process/runner.ts';
import { BOOT_TIME } from './protocol.ts';
import { runToEnd } from './rules.ts';
import { takeTurn } from '../javascript/host/turns.ts';
import { createWorld, type Machine } from './world.ts';

/** What every run of a spec starts from. */
export interface Booted {
  image: DiskImage;
  clock: number;
  firstPid: number;
}

const FIRST_SETUP_PID = 100;
const FIRST_PID = 1000;
const REMEMBERED = 16;

const booted = new WeakMap<Program, Map<string, Booted>>();

/** Throws if the spec cannot run or its setup fails. */
export async function boot(program: Program, spec: RunSpec, host: Host): Promise<Booted> {
  const { files = {}, setup = [], stages, recover = [] } = spec;
  for (const { file } of [setup, ...stages, recover].flat()) {
    if (!Object.hasOwn(program, file)) {
      throw new EngineError('refused', `The program has no file ${file}.`);
    }
  }
  if (stages.some((stage) => isOver('processes', stage.length))) throw limitError('processes');

  const texts = Object.entries(files).map(([path, contents]) =>
    typeof contents === 'string'
      ? [path, contents]
      : [[path], Buffer.from(contents).toString('latin1')],
  );
  const key = JSON.stringify([texts, setup]);
  const known = booted.get(program) ?? new Map<string, Booted>();
  booted.set(program, known);
  const start = known.get(key) ?? (await takeTurn(host, () => setUp(program, spec, host)));
  known.set(key, start);
  if (known.size > REMEMBERED) known.delete(known.keys().next().value!);
  return start;
}

/** A recorder that only counts steps. */
export function createCounter(program: Program, { heartbeat }: Host): Recorder {
  return createRecorder(program, { keep: false, heartbeat });
}

async function setUp(
  program: Program,
  { files, setup = [] }: RunSpec,
  host: Host,
): Promise<Booted> {
  const disk = createDisk(imageOf(files, BOOT_TIME));
  const world = createWorld(disk, BOOT_TIME);
  const counter = createCounter(program, host);
  const machine: Machine = {
    stages: setup.map((process) => [process]),
    firstPid: FIRST_SETUP_PID,
    launch: (identity) => createRunner(program, counter, host, identity),
    scheduler: followPlan([]),
    observer: { steps: () => 0 },
  };
  await runToEnd(machine, world);
  for (const { identity, parent, end } of world.processes) {
    if (end!.kind === 'returned' || (parent && end!.kind !== 'limit')) continue;
    const { message = 'It waits for a promise that nothing can settle.', ...rest } =
      'error' in end! ? end.error : {};
    const {
      name,
      code,
      file = identity.file,
      line,
      limit,
    } = rest as Partial<EngineError['problem']>;
    const text = `The setup ${identity.file} failed: ${message}`;
    throw new EngineError(name === 'EngineError' && code !== 'exit' ? code! : 'setup', text, {
      file,
      line,
      limit,
    });
  }
  const firstPid = Math.max(FIRST_PID, FIRST_SETUP_PID + world.processes.length);
  return { image: disk.image(), clock: world.clock, firstPid };
}
