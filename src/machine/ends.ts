// The ways in which the machine ends a process, and what a parent learns of them.

import { LIMITS, type SoftLimit } from '../trace/limits.ts';
import { EngineError, type Problem } from '../trace/problem.ts';
import type { End } from '../trace/trace.ts';
import type { Words } from '../trace/words.ts';
import type { ChildResult, Request } from './protocol.ts';
import type { Process } from './world.ts';

const UNITS = {
  steps: 'steps in one run',
  packageStatements: 'statements in packages in one process',
  moves: 'disk calls and timers in one run',
  output: 'bytes of output in one run',
  traffic: 'bytes read and written in one run',
  processes: 'processes alive at once',
  disk: 'bytes on the disk',
  depth: 'nested calls',
  handles: 'open files in one process',
};

type Limit = keyof typeof UNITS;

export function isOver(limit: Limit, amount: number): boolean {
  return amount > LIMITS[limit];
}

export function limitError(limit: Limit): EngineError {
  // Formatting a number for a locale is slow the first time, and most captures end in this way.
  const amount = String(LIMITS[limit]).replace(/\B(?=(\d{3})+$)/g, ',');
  return new EngineError('limit', `Stopped at the limit of ${amount} ${UNITS[limit]}.`, { limit });
}

export function limitEnd(limit: Limit): End {
  return { kind: 'limit', error: limitError(limit).problem };
}

/** After a soft limit, a real machine could have done otherwise. So the program is not to blame. */
export function softLimitBehind(
  { softLimit, processes }: { softLimit?: SoftLimit; processes: { end?: End }[] },
  complaint?: Words,
): Problem | undefined {
  const wentWrong = complaint || processes.some(({ end }) => end?.kind === 'threw');
  return softLimit && wentWrong ? limitError(softLimit).problem : undefined;
}

export function exitEnd(exitCode: number): End {
  if (exitCode === 0) return { kind: 'returned' };
  const error = { name: 'Exit', code: 'exit', message: `Exited with code ${exitCode}.` };
  return { kind: 'threw', error, exitCode };
}

export type Where = Pick<Problem, 'file' | 'line'>;

export function refusalEnd(what: string, where?: Where, advice = ''): End {
  const message = `${what} is not available on the simulated machine.${advice}`;
  const detail = { reason: 'unavailable', subject: what } as const;
  const { problem } = new EngineError('refused', message, { ...where, detail });
  return { kind: 'threw', error: problem, exitCode: 1 };
}

/** Nothing unless the machine refused the process. A program's own error can have any code. */
export function refusalOf(end?: End): Problem | undefined {
  if (end?.kind !== 'threw') return undefined;
  return end.error.name === 'EngineError' && end.error.code === 'refused' ? end.error : undefined;
}

/** A refusal is no outcome: on a real machine the process would have gone on. */
export function throwIfRefused({ processes }: { processes: { end?: End }[] }): void {
  for (const { end } of processes) {
    const { message, file, line, detail } = refusalOf(end) ?? {};
    if (message === undefined) continue;
    throw new EngineError('refused', file ? `${file}:${line}: ${message}` : message, {
      file,
      line,
      detail,
    });
  }
}

/** A rule has no machine, so any request but a print ends it. This says why. */
export function ruleFailure(request: Request): string {
  if (request.kind === 'met') return limitError(request.limit).message;
  const error = request.kind === 'end' && 'error' in request.end && request.end.error;
  return error ? error.message : 'It can use no disk, clock or timer.';
}

/** Node exits with 13 when its top-level await can never settle. */
export function exitCodeOf(end: End): number | null {
  if (end.kind === 'threw') return end.exitCode;
  return { returned: 0, stuck: 13, killed: null, limit: null }[end.kind];
}

export function resultOf({ end, stdout, stderr }: Process): ChildResult {
  const error = end?.kind === 'threw' && end.error.code !== 'exit' ? end.error : undefined;
  const uncaught = error ? `${error.name}: ${error.message}\n` : '';
  return { exitCode: exitCodeOf(end!), stdout, stderr: stderr + uncaught };
}
