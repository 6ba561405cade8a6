// The entry of the worker that runs a course's own programs, which were compiled by its build.

import { EngineError } from '../src/trace/problem.ts';
import type { Program } from '../src/javascript/program.ts';
import { serve } from './serve.ts';

const programs = new Map<string, Program>();

async function download(url: string): Promise<Program> {
  const from = (address: string): Promise<{ default: Program }> =>
    import(/* @vite-ignore */ address);
  try {
    // A browser may remember that an import failed, so the second try has a new URL.
    const { default: program } = await from(url).catch(() => from(`${url}?${Date.now()}`));
    programs.set(url, program);
    return program;
  } catch {
    throw new EngineError('download', `Could not download ${url}.`, { file: url });
  }
}

export function start(port: MessagePort): void {
  serve<string>(port, { load: (url) => programs.get(url) ?? download(url) });
}
