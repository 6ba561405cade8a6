// Errors as plain data, so that they keep their fields across a worker boundary.

import type { LimitName } from './limits.ts';

export interface Problem {
  name: string;
  message: string;
  /**
   * The program's own code (`ENOENT`, `blocked`), or one of the engine's: `syntax`, `refused`,
   * `setup`, `bad_plan`, `limit`, `mismatch`.
   */
  code?: string;
  limit?: LimitName;
  file?: string;
  line?: number;
}

/** Why the engine could not compile or run something. A program's own errors end its process. */
export class EngineError extends Error {
  readonly problem: Problem;

  constructor(code: string, message: string, where: Pick<Problem, 'file' | 'line' | 'limit'> = {}) {
    super(message);
    this.name = 'EngineError';
    this.problem = { name: this.name, code, message, ...where };
  }
}

/** Anything that was thrown, as plain data. */
export function toProblem(thrown: unknown): Problem {
  if (thrown instanceof EngineError) return thrown.problem;
  if (!(thrown instanceof Error)) return { name: 'Error', message: String(thrown) };
  const { name, message, code } = thrown as Error & { code?: unknown };
  return typeof code === 'string' ? { name, message, code } : { name, message };
}
