// The script that does check, run and report.

import { LIMITS, type Task } from '../tasks/board.ts';
import { messageOf } from '../tasks/errors.ts';
import { type ProgramRun, wentAsExpected } from './run-tool.ts';
import { type Calls, need } from './script.ts';
import { EXPECTED, MAIN } from './workspace.ts';

/** Each gives its task's result, or throws. */
const JOBS = new Map([
  ['check', check],
  ['run', run],
  ['report', report],
]);

export function* workerScript(prompt: string): Calls {
  const [, task_id] = prompt.split('"');
  const job = JOBS.get(task_id);
  if (!job) return 'I am a script. I know only check, run and report.';
  try {
    yield* need('task_claim', { task_id });
    const result = shorten(yield* job(), LIMITS.result);
    yield* need('task_complete', { task_id, result });
    return `I completed ${task_id}. ${result}`;
  } catch (error) {
    return `I could not finish ${task_id}. ${messageOf(error)}`;
  }
}

function* check(): Calls {
  const source = yield* need('read_file', { path: MAIN });
  const expected = yield* need('read_file', { path: EXPECTED });
  const lines = source.trimEnd().split('\n').length;
  const size = lines === 1 ? '1 line' : `${lines} lines`;
  return `${MAIN} has ${size}, and should print: ${expected.trim()}`;
}

function* run(): Calls {
  const expected = yield* need('read_file', { path: EXPECTED });
  const ran: ProgramRun = JSON.parse(yield* need('run_main'));
  const printed = shorten(ran.stdout.trim(), 500) || 'nothing';
  if (wentAsExpected(ran, expected)) {
    return `${MAIN} exited 0 and printed: ${printed}`;
  }
  if (ran.exitCode === null) throw new Error(`${MAIN} was killed.`);
  if (ran.exitCode !== 0) {
    throw new Error(`${MAIN} exited ${ran.exitCode}.`);
  }
  const wanted = shorten(expected.trim(), 500) || 'nothing';
  throw new Error(`${MAIN} printed ${printed}, not ${wanted}.`);
}

/** Another process did the run. All that is left of it is a result. */
function* report(): Calls {
  const stored = yield* need('task_get', { task_id: 'run' });
  const task: Task = JSON.parse(stored);
  return `The result of run was: ${task.result}`;
}

function shorten(text: string, limit: number): string {
  const points = [...text];
  if (points.length <= limit) return text;
  return `${points.slice(0, limit - 1).join('')}…`;
}
