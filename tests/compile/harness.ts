// Runs source text on the simulated machine, and under plain Node to compare.

import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { compileProgram } from '../../src/javascript/compile/program.ts';
import { notFound } from '../../src/javascript/modules/specifiers.ts';
import { nodeRuntime } from '../../src/javascript/node-runtime.ts';
import { run } from '../../src/machine/run.ts';
import { outcomeOf } from '../../src/trace/outcome-of.ts';

/** By path. The first is the entry. */
export type Files = Record<string, string>;

export function load(source: Files | string) {
  const files = typeof source === 'string' ? { 'main.ts': source } : source;
  const [file] = Object.keys(files);
  const compiled = compileProgram([file], (path) => files[path], {
    resolve: (specifier, _, by) => notFound(specifier, by),
    // As in the folder that `inFolder` makes.
    about: (path) => ({ type: files[join(dirname(path), 'package.json')] ? undefined : 'module' }),
  });
  return { compiled, program: nodeRuntime(compiled), spec: { stages: [[{ file }]] } };
}

export async function traced(source: Files | string) {
  const { program, spec } = load(source);
  const trace = await run(program, spec);
  return { ...trace, end: trace.processes[0].end, printed: outcomeOf(trace).output[0] };
}

/** Writes the files into a folder that lasts as long as `use` runs. */
export function inFolder<T>(files: Files, use: (folder: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), 'stepboard-'));
  try {
    for (const [path, text] of Object.entries({ 'package.json': '{"type":"module"}', ...files })) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    return use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function printedByNode(files: Files): string {
  return inFolder(files, (cwd) =>
    execFileSync(process.execPath, ['--no-warnings', Object.keys(files)[0]], {
      cwd,
      encoding: 'utf8',
    }),
  );
}
