// The one kind of error that the board throws.

export type TaskErrorCode =
  | 'bad_id'
  | 'bad_text'
  | 'bad_dependency'
  | 'bad_board'
  | 'board_full'
  | 'duplicate_id'
  | 'unknown_task'
  | 'not_pending'
  | 'blocked'
  | 'not_in_progress'
  | 'wrong_owner'
  | 'locked'
  | 'save_failed'
  | 'save_unconfirmed';

/** Unless its code is `save_unconfirmed`, the file is unchanged. */
export class TaskError extends Error {
  readonly code: TaskErrorCode;

  constructor(
    code: TaskErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
    this.name = 'TaskError';
    this.code = code;
  }
}

/** Says what failed, and then why, in the words of `cause`. */
export function failure(
  code: TaskErrorCode,
  what: string,
  cause: unknown,
): TaskError {
  return new TaskError(code, `${what} ${messageOf(cause)}`, { cause });
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Is this a system error with one of these codes? */
export function hasCode(error: unknown, ...codes: string[]): boolean {
  if (!(error instanceof Error && 'code' in error)) return false;
  return codes.includes(String(error.code));
}

/** For a clean-up whose failure must not hide the real result. */
export function ignore(): void {}

/** Any value, short enough to stand in a message. */
export function quote(value: unknown): string {
  if (typeof value === 'string') {
    const cut = value.length > 40 ? `${value.slice(0, 40)}…` : value;
    return JSON.stringify(cut);
  }
  if (Array.isArray(value)) return 'a list';
  if (value !== null && typeof value === 'object') return 'an object';
  return String(value);
}
