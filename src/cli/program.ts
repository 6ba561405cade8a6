// Reads and compiles the file that `trace`, `explore` or `verify` runs.

import { readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import { checkSize } from '../javascript/compile/parse.ts';
import { compileProgram, evaluateProgram } from '../javascript/compile/program.ts';
import { nodeRuntime } from '../javascript/node-runtime.ts';
import type { Program } from '../javascript/program.ts';
import type { Runtime } from '../machine/runtime.ts';
import type { RunSpec } from '../trace/spec.ts';
import type { ProgramOptions } from './program-options.ts';

export interface Loaded {
  runtime: Runtime;
  spec: RunSpec;
  /** The folder of the file. The program's paths are from there. */
  folder: string;
  /** The rule's path in the program. */
  rule?: string;
}

export function loadProgram(file: string, options: ProgramOptions & { rule?: string }): Loaded {
  const { processes } = options;
  const folder = dirname(locate(file));
  const [entry, setup, recover, rule] = [file, options.setup, options.recover, options.rule].map(
    (given) => given && relative(folder, locate(given)).replaceAll(sep, '/'),
  );
  const spec: RunSpec = {
    setup: setup ? [{ file: setup }] : [],
    stages: [
      processes === undefined
        ? [{ file: entry! }]
        : Array.from({ length: processes }, (_, index) => ({ file: entry!, args: [`${index}`] })),
    ],
    recover: recover ? { file: recover } : undefined,
  };
  const entries = [entry, setup, recover, rule].filter((path): path is string => Boolean(path));
  const compiled = compileProgram(entries, (path) => read(folder, path));
  return { runtime: nodeRuntime(compiled, compileChild), spec, folder, rule };
}

/** A reader that stops early, as `head` does, is no failure. */
export function endOnOutputError(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit();
    console.error(`stepboard: ${error.message}`);
    process.exit(2);
  });
}

function locate(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new Error(`Cannot find ${file}.`);
  if (!stats.isFile() || !/\.m?[jt]s$/.test(file)) {
    throw new Error(`${file} is not a .ts, .js or .mjs file.`);
  }
  return realpathSync(file);
}

function read(folder: string, path: string): string | undefined {
  const file = resolve(folder, path);
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) return undefined;
  checkSize(path, stats.size);
  return readFileSync(file, 'utf8');
}

function compileChild(file: string, source: string): Program {
  return evaluateProgram(compileProgram([file], (path) => (path === file ? source : undefined)));
}
