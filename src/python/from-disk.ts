// Runs Python under Node: files of the real disk, or a lesson's sources.

import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Runtime } from '../machine/runtime.ts';
import { checkSize } from '../trace/source-size.ts';
import type { Files } from './files.ts';
import { pyodideFolder } from './installed.ts';
import { startInterpreter, type Interpreter } from './interpreter.ts';
import { createRuntime } from './runtime.ts';

let interpreter: Promise<Interpreter> | undefined;

function start(): Promise<Interpreter> {
  return startInterpreter(async (options) => {
    const indexURL = pyodideFolder();
    const { href } = pathToFileURL(join(indexURL, 'pyodide.mjs'));
    const { loadPyodide } = await import(/* @vite-ignore */ href);
    return loadPyodide({ ...options, indexURL });
  });
}

/** All programs share one, until it crashes. */
export function nodeInterpreter(): Promise<Interpreter> {
  return (interpreter =
    interpreter?.then((last) => (last.crash ? start() : last), start) ?? start());
}

/** The entries, and every path in the program, are from `folder`. */
export async function runtimeOfFiles(folder: string, entries: string[]): Promise<Runtime> {
  const files: Files = {
    read(path) {
      const stats = statSync(resolve(folder, path), { throwIfNoEntry: false });
      if (!stats?.isFile()) return undefined;
      checkSize(path, stats.size);
      return readFileSync(resolve(folder, path), 'utf8');
    },
    list(path) {
      const stats = statSync(resolve(folder, path), { throwIfNoEntry: false });
      return stats?.isDirectory() ? readdirSync(resolve(folder, path)) : [];
    },
  };
  return createRuntime(await nodeInterpreter(), files, entries);
}
