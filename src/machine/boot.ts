// Gets a machine ready for a spec: its starting files are on the disk and its setup has run.

import { Buffer } from 'node:buffer';
import { EngineError } from '../trace/problem.ts';
import { errorOf } from '../trace/outcome-of.ts';
import type { RunSpec } from '../trace/spec.ts';
import { diskDevice } from './devices/disk.ts';
import { createDisk, type DiskImage } from './disk/disk.ts';
import { imageOf } from './disk/image.ts';
import { isOver, limitError } from './ends.ts';
import { followPlan } from './follow-plan.ts';
import { Histories } from './history.ts';
import { proceed } from './proceed.ts';
import { keyOfProject, opened } from './project.ts';
import { BOOT_TIME } from './protocol.ts';
import type { Runtime } from './runtime.ts';
import { timeOfRestart } from './time.ts';
import { createWorld, type Machine, type Process } from './world.ts';

/** What every run of a spec starts from. */
export interface Booted {
  image: DiskImage;
  clock: number;
  firstPid: number;
}

const FIRST_SETUP_PID = 100;
const FIRST_PID = 1000;
const REMEMBERED = 16;

const booted = new WeakMap<Runtime, Map<string, Booted>>();

/** Throws if the spec cannot run or its setup fails. */
export async function boot(
  runtime: Runtime,
  spec: RunSpec,
  heartbeat?: () => void,
): Promise<Booted> {
  const { project, files = {}, setup = [], stages, recover = [] } = spec;
  for (const { file } of [setup, ...stages, recover].flat()) {
    if (runtime.has(file)) continue;
    const detail = { reason: 'missing_file', subject: file } as const;
    throw new EngineError('refused', `The program has no file ${file}.`, { detail });
  }
  if (stages.some((stage) => isOver('processes', stage.length))) throw limitError('processes');

  const texts = Object.entries(files).map(([path, contents]) =>
    typeof contents === 'string'
      ? [path, contents]
      : [[path], Buffer.from(contents).toString('latin1')],
  );
  const key = JSON.stringify([texts, setup, project && keyOfProject(project)]);
  const known = booted.get(runtime) ?? new Map<string, Booted>();
  booted.set(runtime, known);
  const start = known.get(key) ?? (await setUp(runtime, spec, heartbeat));
  known.set(key, start);
  if (known.size > REMEMBERED) known.delete(known.keys().next().value!);
  return start;
}

async function setUp(
  runtime: Runtime,
  { project, files, setup = [] }: RunSpec,
  heartbeat?: () => void,
): Promise<Booted> {
  const disk = createDisk(imageOf(files, BOOT_TIME, project && opened(project)));
  const world = createWorld({
    disk: diskDevice(disk),
    clock: BOOT_TIME,
    devices: runtime.devices?.(),
  });
  const machine: Machine = {
    stages: setup.map((process) => [process]),
    firstPid: FIRST_SETUP_PID,
    histories: new Histories(runtime, { heartbeat }),
    scheduler: followPlan([]).scheduler,
    observer: {},
  };
  await proceed(machine, world);
  world.processes.forEach(throwIfFailed);
  const firstPid = Math.max(FIRST_PID, FIRST_SETUP_PID + world.processes.length);
  return { image: disk.image(), clock: timeOfRestart(world), firstPid };
}

/** A child's failure is its parent's business, unless it met a limit. */
function throwIfFailed({ history: { identity }, parent, end }: Process): void {
  if (end!.kind === 'returned' || (parent && end!.kind !== 'limit')) return;
  const error = errorOf(end!);
  const why = error?.message ?? 'It waits for a promise that nothing can settle.';
  const code = error?.name === 'EngineError' && error.code !== 'exit' ? error.code! : 'setup';
  const where = { file: error?.file ?? identity.file, line: error?.line, limit: error?.limit };
  throw new EngineError(code, `The setup ${identity.file} failed: ${why}`, {
    ...where,
    detail: error?.detail,
  });
}
