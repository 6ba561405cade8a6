// Programs for the machine's tests: given as text, with the repository's own files behind them.

import { existsSync, readFileSync } from 'node:fs';
import { compileProgram, evaluateProgram } from '../../src/javascript/compile/program.ts';
import { nodeRuntime } from '../../src/javascript/node-runtime.ts';
import { run } from '../../src/machine/run.ts';
import { outcomeOf } from '../../src/trace/outcome-of.ts';
import type { FoundOutcome, Outcome } from '../../src/trace/outcome.ts';
import type { Runtime } from '../../src/machine/runtime.ts';
import type { RunSpec } from '../../src/trace/spec.ts';

export function repositoryFile(path: string): string | undefined {
  const url = new URL(`../../${path}`, import.meta.url);
  return existsSync(url) ? readFileSync(url, 'utf8') : undefined;
}

export function compiledOf(sources: Record<string, string>, entries: string[] = []) {
  const read = (path: string) => sources[path] ?? repositoryFile(path);
  return compileProgram([...Object.keys(sources), ...entries], read);
}

/** A child is compiled from its file on the disk, as on the command line. */
export function programOf(sources: Record<string, string>, entries: string[] = []): Runtime {
  const compileChild = (path: string, source: string) =>
    evaluateProgram(compiledOf({ [path]: source }));
  return nodeRuntime(compiledOf(sources, entries), compileChild);
}

export const SCRIPT_HEAD =
  "import * as fs from 'node:fs/promises'; import * as sync from 'node:fs'; " +
  "import { setTimeout as sleep } from 'node:timers/promises'; const me = process.argv[2]; ";

/** The program of one file, `main.ts`, in which `fs` is node:fs/promises and `me` its argument. */
export function scriptOf(body: string, others: Record<string, string> = {}): Runtime {
  const head = `${SCRIPT_HEAD} import { startProgram } from 'stepboard:machine'; `;
  return programOf({ 'main.ts': head + body, ...others });
}

/** One stage of this many processes, each with its index as its argument. */
export function together(count: number, file = 'main.ts'): RunSpec['stages'] {
  return [Array.from({ length: count }, (_, index) => ({ file, args: [String(index)] }))];
}

export async function outcomeOfPlan(program: Runtime, spec: RunSpec, plan = ''): Promise<Outcome> {
  return outcomeOf(await run(program, { ...spec, plan }));
}

/** The outcome that a result of a search shows. */
export function shownBy(found: FoundOutcome): Outcome {
  const added = ['plan', 'complaint', 'torn', 'varies'];
  return Object.fromEntries(
    Object.entries(found).filter(([name]) => !added.includes(name)),
  ) as Outcome;
}

/** Outcomes as sorted text, so that two lists of them can be compared. */
export function listed(outcomes: Outcome[]): string[] {
  return outcomes.map((one) => JSON.stringify({ ...one, plan: undefined })).sort();
}
