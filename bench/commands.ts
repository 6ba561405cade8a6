// Runs Node and the built `stepboard` command as a user's shell does.

import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const fromRoot = (path: string): string =>
  fileURLToPath(new URL(`../${path}`, import.meta.url));

export const STEPBOARD = fromRoot('dist/cli/main.js');

/** These make every start of Node slower, which would flatter a ratio to a bare start. */
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, NODE_OPTIONS: undefined };

export interface Ran {
  ms: number;
  stdout: string;
  stderr: string;
}

/** Rejects unless the exit status is 0. */
export async function node(args: string[], cwd?: string): Promise<Ran> {
  const start = performance.now();
  const output = await promisify(execFile)(process.execPath, args, {
    cwd,
    env,
    maxBuffer: Infinity,
  });
  return { ms: performance.now() - start, ...output };
}

export const stepboard = (args: string[], cwd?: string): Promise<Ran> =>
  node([STEPBOARD, ...args], cwd);
