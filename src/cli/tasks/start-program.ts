// Runs a program as a real process, within a time limit and an output limit.

import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { basename, dirname, resolve } from 'node:path';
import type { Readable } from 'node:stream';
import type { ProgramRun } from '../../agent/run-tool.ts';

const MAX_OUTPUT_BYTES = 64_000;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** A process group lets one signal reach all that the program started. Windows has none. */
const HAS_GROUPS = process.platform !== 'win32';

/** Throws if the program met a limit. */
export async function startProgram(file: string, seconds: number): Promise<ProgramRun> {
  const child = spawn(process.execPath, [resolve(file)], {
    cwd: dirname(file),
    env: withoutModelSettings(process.env),
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: HAS_GROUPS,
  });

  let limit: string | undefined;
  function stopAt(reached: string): void {
    limit ??= reached;
    killAll(child);
    child.stdout.destroy();
    child.stderr.destroy();
  }

  let bytes = 0;
  function collect(stream: Readable): Buffer[] {
    const chunks: Buffer[] = [];
    stream.on('data', (chunk: Buffer) => {
      chunks.push(chunk);
      bytes += chunk.length;
      if (bytes > MAX_OUTPUT_BYTES) stopAt(`output limit of ${MAX_OUTPUT_BYTES} bytes`);
    });
    return chunks;
  }

  // In a group of its own, the program does not hear the terminal's Ctrl-C.
  function passOn(signal: NodeJS.Signals): void {
    killAll(child);
    process.kill(process.pid, signal);
  }

  const output = [collect(child.stdout), collect(child.stderr)];
  const timer = setTimeout(stopAt, seconds * 1000, `time limit of ${seconds} s`);
  for (const signal of SIGNALS) process.once(signal, passOn);
  child.once('exit', () => killAll(child));
  try {
    const [exitCode] = await once(child, 'close');
    if (limit) throw new Error(`${basename(file)} was stopped at the ${limit}.`);
    const [stdout, stderr] = output.map((chunks) => Buffer.concat(chunks).toString());
    return { exitCode, stdout, stderr };
  } finally {
    clearTimeout(timer);
    for (const signal of SIGNALS) process.off(signal, passOn);
  }
}

/** A model can write the program and reads what it prints, so it must not inherit the key. */
function withoutModelSettings(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !/^ANTHROPIC_/i.test(name)));
}

function killAll({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    process.kill(HAS_GROUPS ? -pid : pid, 'SIGKILL');
  } catch {
    // They have all ended.
  }
}
