// Python as a language of the machine.

import { ruleFailure } from '../machine/ends.ts';
import type { Runtime } from '../machine/runtime.ts';
import type { Outcome } from '../trace/outcome.ts';
import { EngineError } from '../trace/problem.ts';
import type { Files } from './files.ts';
import { idleHost, type Interpreter } from './interpreter.ts';
import { locationOf } from './library.ts';
import { createProgram, type Packages } from './program.ts';
import { createRunner, parsed } from './runner.ts';
import type { Calls } from './seam/system.ts';

/** A path such as `constructor` names no file. */
function partOf(whole: unknown, path: string[]): unknown {
  const part = path.reduce((holder, key) => (holder as Record<string, unknown>)[key], whole);
  return typeof part === 'function' || part === Object.prototype ? undefined : part;
}

/**
 * The `entries` are compiled at once and in order, so their sites have the same numbers wherever
 * the program runs. Throws an `EngineError` that names the file and line of a syntax error.
 */
export function createRuntime(
  interpreter: Interpreter,
  files: Files,
  entries: string[],
  packages?: Packages,
): Runtime {
  const { cpython } = interpreter;
  const program = createProgram(interpreter.files, files, packages);
  cpython.reset(idleHost(program));
  for (const file of entries) {
    const fault = parsed<{ message: string; line: number } | null>(
      cpython.call('check', locationOf(file)),
    );
    if (!fault) continue;
    const { message, line } = fault;
    throw new EngineError('syntax', `${file}:${line}: ${message}`, { file, line });
  }

  /** Each verdict comes from a fresh process. */
  function judge(file: string, outcome: Outcome | null, heartbeat?: () => void): unknown {
    let verdict: unknown;
    let failure: string | undefined;
    const messages: Calls = {
      judged: (_, given: unknown) => void (verdict = given),
      look: (_, path: string[]) => partOf(outcome, path),
      keys: (_, path: string[]) => Object.keys(partOf(outcome, path) as object),
    };
    const identity = { pid: 1, file, args: [] };
    const judging = { hasOutcome: outcome !== null, messages };
    const runner = createRunner(interpreter, program, identity, { heartbeat }, judging);
    const result = runner.run((request) => {
      if (request.kind === 'print' || request.kind === 'met') return;
      if (request.kind === 'seed') return 0;
      if (verdict === undefined) failure = ruleFailure(request);
      runner.halt();
    });
    if (result === 'again') return judge(file, outcome, heartbeat);
    if (failure !== undefined) throw new Error(failure);
    return verdict;
  }

  return {
    unvaried: ['hash'],
    has: (file) => entries.includes(file),
    fileOf: ({ file }) => file,
    start: (identity, options) => createRunner(interpreter, program, identity, options),
    tables: () => ({ functions: [...program.tables.functions], sites: [...program.tables.sites] }),
    async importDefault(file, heartbeat) {
      judge(file, null, heartbeat);
      return (outcome: Outcome) => judge(file, outcome, heartbeat);
    },
  };
}
