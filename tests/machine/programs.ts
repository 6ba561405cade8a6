// Programs for the machine's tests: given as text, with the repository's own files behind them.

import { existsSync, readFileSync } from 'node:fs';
import { compileProgram, evaluateProgram } from '../../src/javascript/compile/program.ts';
import { nodeHost } from '../../src/javascript/host/node-host.ts';
import { outcomeOf, run } from '../../src/machine/run.ts';
import type { Outcome } from '../../src/trace/outcome.ts';
import type { Program } from '../../src/javascript/program.ts';
import type { RunSpec } from '../../src/trace/spec.ts';

export function repositoryFile(path: string): string | undefined {
  const url = new URL(`../../${path}`, import.meta.url);
  return existsSync(url) ? readFileSync(url, 'utf8') : undefined;
}

export function programOf(sources: Record<string, string>, entries: string[] = []): Program {
  const read = (path: string) => sources[path] ?? repositoryFile(path);
  return evaluateProgram(compileProgram([...Object.keys(sources), ...entries], read));
}

/** The program of one file, `main.ts`, in which `fs` is node:fs/promises and `me` its argument. */
export function scriptOf(body: string, others: Record<string, string> = {}): Program {
  const head =
    "import * as fs from 'node:fs/promises'; import * as sync from 'node:fs'; " +
    "import { setTimeout as sleep } from 'node:timers/promises'; " +
    "import { startProgram } from 'stepboard:machine'; const me = process.argv[2]; ";
  return programOf({ 'main.ts': head + body, ...others });
}

/** One stage of this many processes, each with its index as its argument. */
export function together(count: number, file = 'main.ts'): RunSpec['stages'] {
  return [Array.from({ length: count }, (_, index) => ({ file, args: [String(index)] }))];
}

export async function outcomeOfPlan(program: Program, spec: RunSpec, plan = ''): Promise<Outcome> {
  return outcomeOf(await run(program, { ...spec, plan }, nodeHost));
}

/** Outcomes as sorted text, so that two lists of them can be compared. */
export function listed(outcomes: Outcome[]): string[] {
  return outcomes.map(({ output, ends, files }) => JSON.stringify({ output, ends, files })).sort();
}
