// Runs the built `stepboard` command in scratch folders, as a user does.

import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const MAIN = join(ROOT, 'dist/cli/main.js');

export function scratchFolder() {
  return mkdtempSync(join(tmpdir(), 'stepboard-test-'));
}

/** Anything but text or bytes is written as JSON. */
export function writeFiles(folder: string, files: Record<string, unknown>) {
  for (const [name, content] of Object.entries(files)) {
    const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content, null, 2));
  }
}

export function stepboard(cwd: string, ...args: string[]) {
  // Playwright sets FORCE_COLOR, and Node warns on stderr where the shell has set NO_COLOR too.
  const env = { ...process.env, FORCE_COLOR: undefined };
  return spawnSync(process.execPath, [MAIN, ...args], {
    cwd,
    env,
    encoding: 'utf8',
    timeout: 100_000,
  });
}

/** Starts a server, and waits until it has printed its address. */
export async function startServer(cwd: string, command: string, ...args: string[]) {
  // A group of its own, so that stopping `npx` also stops what it started.
  const child = spawn(command, args, { cwd, detached: true });
  let output = '';
  const url = await new Promise<string>((resolve, reject) => {
    const hear = (chunk: Buffer) => {
      const address = /http:\/\/127\.0\.0\.1:\d+\//.exec((output += chunk));
      if (address) resolve(address[0]);
    };
    child.stdout.on('data', hear);
    child.stderr.on('data', hear);
    child.on('close', () => reject(new Error(`The server ended:\n${output}`)));
  });
  return { url, output: () => output, stop: () => void process.kill(-child.pid!) };
}
