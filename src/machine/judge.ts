// Loads a rule, and asks it about each outcome.

import { createCounter } from './boot.ts';
import type { Host } from '../javascript/host/host.ts';
import { createRunner } from '../javascript/process/runner.ts';
import { START } from './protocol.ts';
import { takeTurn } from '../javascript/host/turns.ts';
import type { Outcome, Rule } from '../trace/outcome.ts';
import { EngineError, toProblem, type Problem } from '../trace/problem.ts';
import type { Program } from '../javascript/program.ts';
import type { Words } from '../trace/words.ts';

/** The rule runs as a process with no disk. If it fails, so does the search: silence is no pass. */
export async function loadRule(
  program: Program,
  file: string,
  host: Host,
): Promise<(outcome: Outcome) => Words | undefined> {
  function fail(why: string): never {
    throw new EngineError('bad_rule', `The rule ${file} ${why}`, { file });
  }
  if (!Object.hasOwn(program, file)) fail('is not in the program.');

  let rule: unknown;
  let problem: Problem | undefined;
  const identity = { index: 0, pid: 1, file, args: [], recorded: false };
  const counter = createCounter(program, host);
  const runner = createRunner(program, counter, host, identity, (exports) => {
    rule = Reflect.get(exports, 'default');
  });
  await takeTurn(host, async () =>
    runner.react(START, undefined, (request) => {
      if (request.kind === 'end' && 'error' in request.end) problem ??= request.end.error;
    }),
  );
  if (problem) fail(`failed: ${problem.message}`);
  if (typeof rule !== 'function') fail('must export a function as its default.');

  return ({ output, ends, files }) => {
    let complaint: Words | undefined;
    try {
      complaint = (rule as Rule)(structuredClone({ output, ends, files }));
    } catch (thrown) {
      problem ??= toProblem(thrown);
    }
    if (problem) fail(`failed: ${problem.message}`);
    if (complaint && !isWords(complaint)) fail('must return text, text by language, or nothing.');
    return complaint || undefined;
  };
}

function isWords(value: unknown): boolean {
  const { en, zh } = value as Record<string, unknown>;
  return [value, en, zh].some((text) => typeof text === 'string');
}
