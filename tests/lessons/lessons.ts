// Loads a lesson of the built-in course, and searches it with one of its files replaced.

import { fileURLToPath } from 'node:url';
import { compileProgram } from '../../src/javascript/compile/program.ts';
import { explore, type Controls } from '../../src/explore/explore.ts';
import type { Explore } from '../../src/lesson/grade.ts';
import { loadLesson } from '../../src/lesson/load.ts';
import { createReader } from '../../src/lesson/reader.ts';
import { nodeRuntime } from '../../src/javascript/node-runtime.ts';
import { record } from '../../src/machine/record.ts';
import { run } from '../../src/machine/run.ts';
import type { RunSpec } from '../../src/trace/spec.ts';

export function lessonNamed(id: string) {
  const folder = fileURLToPath(new URL(`../../lessons/${id}`, import.meta.url));
  const { lesson, prose } = loadLesson(folder, createReader());

  function engine(edits: Record<string, string> = {}, controls?: Controls) {
    const read = (path: string) => edits[path] ?? lesson.sources[path]?.text;
    const program = nodeRuntime(compileProgram(Object.keys(lesson.sources), read));
    const search: Explore = (spec, options) =>
      explore(program, spec, { seconds: 100, ...options }, controls);
    return {
      search,
      run: (spec: RunSpec) => run(program, spec),
      record: (spec: RunSpec, watch: string[]) => record(program, spec, watch),
    };
  }
  return { lesson, prose, engine };
}
