// The lesson that a command makes of one file, which has no lesson.json.

import { basename, dirname, join, parse, relative } from 'node:path';
import { mapFiles, specOfInvocation, type Invocation } from '../trace/invocation.ts';
import type { FaultKind } from '../trace/faults.ts';
import type { ProcessSpec } from '../trace/spec.ts';
import { posixPath } from './load/compile-files.ts';
import { CourseError, mistakesOf } from './mistakes.ts';
import type { LessonFile } from './schema.ts';

/** The options of `trace`, and a rule and faults for the figure's search. */
export interface Surroundings extends Partial<Invocation> {
  plan?: string;
  rule?: string;
  faults?: FaultKind[];
}

export function idOfFile(file: string): string {
  const words = parse(file)
    .name.toLowerCase()
    .match(/[\p{L}\p{N}_]+/gu);
  return words?.join('-') ?? 'lesson';
}

/** It ends in the file's name, which tells the language, even if `folder` lies inside that name. */
function pathFrom(folder: string, file: string): string {
  return posixPath(join(relative(folder, dirname(file)), basename(file)));
}

/** A process that is given nothing is written as its file alone. */
function written(process: ProcessSpec): ProcessSpec | string {
  const { file, ...given } = process;
  return Object.values(given).some((value) => value !== undefined) ? process : file;
}

/** As it would be written in `folder`. */
export function lessonAround(file: string, folder: string, around: Surroundings = {}): LessonFile {
  const inside = mapFiles({ files: [file], ...around }, (one) => pathFrom(folder, one));
  const { plan, rule, faults, processes } = inside;
  const { setup = [], stages, recover } = specOfInvocation(inside);
  const [together] = stages;
  const lanes = together.map((one, index) => ({
    ...one,
    name: processes ? `process ${index}` : basename(one.file),
  }));
  const scenario = {
    id: 'run',
    title: 'As written',
    setup: setup.length > 0 ? setup.map(written) : undefined,
    stages: [processes || lanes.length > 1 ? lanes : written(together[0])],
    recover: recover && written(recover),
    plan,
    rule: rule ? { file: rule, title: basename(rule) } : undefined,
    faults,
    expect: {},
  };
  return { version: 1, title: basename(file), scenarios: [scenario] };
}

/** Lays on the file any mistake that the job would lay on the folder's lesson.json. */
export async function blamingFile<T>(
  file: string,
  folder: string,
  job: () => Promise<T>,
): Promise<T> {
  try {
    return await job();
  } catch (error) {
    const unwritten = join(folder, 'lesson.json');
    throw new CourseError(
      mistakesOf(error).map((one) =>
        one.file === unwritten ? { file, message: one.message } : one,
      ),
    );
  }
}
