// Reads and compiles the file that `trace` or `explore` runs.

import { readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import { checkSize } from '../javascript/compile/parse.ts';
import { compileProgram, evaluateProgram } from '../javascript/compile/program.ts';
import type { Host } from '../javascript/host/host.ts';
import { nodeHost } from '../javascript/host/node-host.ts';
import type { Program } from '../javascript/program.ts';
import type { RunSpec } from '../trace/spec.ts';
import type { ProgramOptions } from './program-options.ts';
import { watchForStall } from './program-stall.ts';

export interface Loaded {
  /** Its paths are from the folder of the file. */
  program: Program;
  spec: RunSpec;
  host: Host;
}

/** From here on, the command ends with status 2 if the host hears no heartbeat for 10 s. */
export function loadProgram(file: string, { setup, processes }: ProgramOptions): Loaded {
  const folder = dirname(locate(file));
  const pathOf = (given: string): string => relative(folder, locate(given)).replaceAll(sep, '/');
  const entry = pathOf(file);
  const spec: RunSpec = {
    setup: setup === undefined ? [] : [{ file: pathOf(setup) }],
    stages: [
      processes === undefined
        ? [{ file: entry }]
        : Array.from({ length: processes }, (_, index) => ({ file: entry, args: [`${index}`] })),
    ],
  };
  const entries = [entry, ...spec.setup!.map((one) => one.file)];
  const program = evaluateProgram(compileProgram(entries, (path) => read(folder, path)));
  return {
    program,
    spec,
    host: { ...nodeHost, compile: compileChild, heartbeat: watchForStall() },
  };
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
