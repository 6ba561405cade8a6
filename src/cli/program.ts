// Reads and compiles the file that `trace`, `explore` or `verify` runs.

import { existsSync } from 'node:fs';
import { dirname, join, posix, relative, sep } from 'node:path';
import { runtimeOfFiles } from '../languages/of-files.ts';
import { WORKING_FOLDER } from '../machine/disk/calls.ts';
import type { Runtime } from '../machine/runtime.ts';
import { isPython } from '../python/files.ts';
import { mapFiles, specOfInvocation } from '../trace/invocation.ts';
import type { Problem } from '../trace/problem.ts';
import type { RunSpec } from '../trace/spec.ts';
import { locate } from './locate.ts';
import type { ProgramOptions } from './program-options.ts';

export interface Loaded {
  runtime: Runtime;
  spec: RunSpec;
  /** The folder of the file. The program's paths are from there. */
  folder: string;
  /** The rule's path in the program. */
  rule?: string;
}

export async function loadProgram(options: ProgramOptions & { rule?: string }): Promise<Loaded> {
  const folder = dirname(locate(options.files[0]));
  const inside = mapFiles(options, (file) => relative(folder, locate(file)).replaceAll(sep, '/'));
  const { files, setup, recover, rule } = inside;
  const stranger = files.find((file) => isPython(file) !== isPython(files[0]));
  if (stranger) {
    throw new Error(`${files[0]} and ${stranger} cannot run at once: they are in two languages.`);
  }
  const spec = specOfInvocation(inside);
  const entries = new Set([...files, setup, recover, rule].filter((file) => file !== undefined));
  return { runtime: await runtimeOfFiles(folder, [...entries]), spec, folder, rule };
}

/** A newcomer expects the program to find the files and folders that lie beside it. */
export function remindOfSetup(
  { setup }: ProgramOptions,
  folder: string,
  errors: (Problem | null)[],
): void {
  const isReal = (error: Problem | null): boolean => {
    const path = error?.code === 'ENOENT' && /'(.+?)'/.exec(error.message)?.[1];
    if (!path) return false;
    const inside = posix.relative(WORKING_FOLDER, posix.resolve(WORKING_FOLDER, path));
    const beside = inside.startsWith('..') ? [] : [inside, posix.dirname(inside)];
    return existsSync(path) || beside.some((one) => one !== '.' && existsSync(join(folder, one)));
  };
  if (setup !== undefined || !errors.some(isReal)) return;
  console.error(
    'The simulated disk starts empty. Fill it with a program of your own: --setup FILE',
  );
}

/** A reader that stops early, as `head` does, is no failure. */
export function endOnOutputError(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit();
    console.error(`stepboard: ${error.message}`);
    process.exit(2);
  });
}
