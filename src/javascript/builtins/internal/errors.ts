// Errors that several built-in modules throw.

export function abortError({ reason }: AbortSignal): Error {
  const error = new Error('The operation was aborted', { cause: reason });
  return Object.assign(error, { code: 'ABORT_ERR', name: 'AbortError' });
}

export function badArgument(name: string, expected: string): Error {
  const error = new TypeError(`The "${name}" argument must be ${expected}.`);
  return Object.assign(error, { code: 'ERR_INVALID_ARG_TYPE' });
}
