// Errors as plain data, so that they keep their fields across a worker boundary.

import type { LimitName } from './limits.ts';

/** Causes that the engine names as data, so that a page can word them in its own language. */
export const REASONS = [
  'unavailable',
  'missing_file',
  'missing_export',
  'unreadable_move',
  'unknown_fault',
  'unmet_move',
  'failed_rule',
  'sandbox_framing',
  'sandbox_policy',
  'sandbox_frame_options',
  'sandbox_headers',
  'sandbox_missing',
  'no_python',
] as const;

export type Reason = (typeof REASONS)[number];

/** The codes of the errors for which a program cannot be run or judged. */
export const PROGRAM_CODES = [
  'syntax',
  'import',
  'refused',
  'setup',
  'bad_plan',
  'bad_rule',
  'limit',
  'mismatch',
];

export interface Problem {
  name: string;
  message: string;
  /** The program's own code (`ENOENT`, `blocked`), or one of the engine's. */
  code?: string;
  /** `subject` is what the reason is about: a name, a path or a move of a plan. */
  detail?: { reason: Reason; subject: string };
  limit?: LimitName;
  /** With the code `stuck`: the processes that this one waits for. */
  waitsFor?: number[];
  file?: string;
  line?: number;
}

/** Why the engine could not compile or run something. A program's own errors end its process. */
export class EngineError extends Error {
  readonly problem: Problem;

  constructor(
    code: string,
    message: string,
    about: Omit<Problem, 'name' | 'code' | 'message'> = {},
  ) {
    super(message);
    this.name = 'EngineError';
    this.problem = { name: this.name, code, message, ...about };
  }
}

/** Anything that was thrown, as plain data. */
export function toProblem(thrown: unknown): Problem {
  if (thrown instanceof EngineError) return thrown.problem;
  if (!(thrown instanceof Error)) return { name: 'Error', message: String(thrown) };
  // A program can put anything into an error's fields.
  const texts = { name: String(thrown.name), message: String(thrown.message) };
  const { code } = thrown as { code?: unknown };
  return typeof code === 'string' ? { ...texts, code } : texts;
}
