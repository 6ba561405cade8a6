// Runs racy programs on real Node and a real disk, to see whether the search knows every outcome.

import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { explore } from '../../src/explore/explore.ts';
import type { Outcome } from '../../src/trace/outcome.ts';
import { SCRIPT_HEAD, scriptOf, together } from '../machine/programs.ts';
import { randomCase, scriptText } from '../machine/random-programs.ts';

/** Starting Node takes far longer than a race, so the processes wait here for each other. */
const BARRIER = `sync.writeFileSync('../ready-' + me, '');
  for (let other = 0; other < Number(process.argv[3]); ) if (sync.existsSync('../ready-' + other)) other++;`;

/** A body for each process. */
export function racyPrograms(seed: number, count: number): string[][][] {
  const features = { timers: true, together: true, synchronous: true, portable: true };
  const looking = { ...features, chance: true };
  const cases = fc.oneof(
    randomCase([[1]], 4, features),
    randomCase([[2]], 2, features),
    randomCase([[1]], 2, looking),
    randomCase([[2]], 1, looking),
  );
  return fc.sample(cases, { seed, numRuns: count }).map(({ bodies }) => bodies[0]);
}

/** The same text for the same outcome, whether Node or the search gave it. */
const keyOf = (processes: unknown[], files: string[][]): string =>
  JSON.stringify([processes, files.sort()]);

async function runForReal(bodies: string[][]): Promise<string> {
  const root = mkdtempSync(join(tmpdir(), 'stepboard-'));
  const cwd = join(root, 'work');
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'a'), 'start');
  writeFileSync(join(root, 'main.mjs'), SCRIPT_HEAD + BARRIER + scriptText(bodies));
  const start = (index: number) =>
    new Promise((resolve) => {
      const args = ['../main.mjs', `${index}`, `${bodies.length}`];
      execFile(process.execPath, args, { cwd, timeout: 60_000 }, (error, stdout) =>
        resolve([error ? 'threw' : 'returned', stdout]),
      );
    });
  const processes = await Promise.all(bodies.map((_, index) => start(index)));
  const files = readdirSync(cwd).map((name) => [name, readFileSync(join(cwd, name), 'utf8')]);
  rmSync(root, { recursive: true });
  return keyOf(processes, files);
}

/** `missed` are the real outcomes that the search does not list. */
export async function compareWithNode(bodies: string[][], rounds: number) {
  const spec = { files: { a: 'start' }, stages: together(bodies.length) };
  const known = new Set<string>();
  function judge({ ends, output, files }: Outcome) {
    const processes = ends.map((end, index) => [end, output[index]]);
    known.add(keyOf(processes, Object.entries(files)));
    return {};
  }
  const options = { wakeups: 8, seconds: 100, seeds: 100 };
  const search = await explore(scriptOf(scriptText(bodies)), spec, options, { judge });
  const real = new Set<string>();
  for (let round = 0; round < rounds; round++) real.add(await runForReal(bodies));
  const missed = [...real].filter((outcome) => !known.has(outcome));
  return { complete: search.complete, known: known.size, real: real.size, missed };
}
