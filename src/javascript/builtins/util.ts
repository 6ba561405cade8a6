// node:util. Its formatting is the console's.

import types from 'node:util/types';
import type { InspectOptions } from 'node:util';
import internal from 'stepboard:internal';
import { checkCallback } from './internal/errors.ts';
import { colors, styleText } from './internal/style-text.ts';

type Callable = (this: unknown, ...args: unknown[]) => unknown;

const PROMISIFIED = Symbol.for('nodejs.util.promisify.custom');

function promisify(original: Callable): unknown {
  checkCallback(original, 'original');
  function promised(this: unknown, ...args: unknown[]): Promise<unknown> {
    return new Promise((resolve, reject) => {
      original.call(this, ...args, (error: unknown, value: unknown) =>
        error ? reject(error) : resolve(value),
      );
    });
  }
  return (
    Reflect.get(original, PROMISIFIED) ??
    Object.defineProperties(promised, {
      ...Object.getOwnPropertyDescriptors(original),
      [PROMISIFIED]: { value: promised, configurable: true },
    })
  );
}

function callbackify(original: (...args: unknown[]) => Promise<unknown>): Callable {
  return function (...args) {
    const callback = (args.pop() as Callable).bind(this);
    original.apply(this, args).then(
      (value) => process.nextTick(callback, null, value),
      (reason) => process.nextTick(callback, reason || falsyRejection(reason)),
    );
  };
}

function falsyRejection(reason: unknown): Error {
  const error = new Error('Promise was rejected with falsy value');
  return Object.assign(error, { code: 'ERR_FALSY_VALUE_REJECTION', reason });
}

function inherits(child: Callable, parent: Callable): void {
  Object.defineProperty(child, 'super_', { value: parent, writable: true, configurable: true });
  Object.setPrototypeOf(child.prototype, parent.prototype);
}

function deprecate(original: Callable, message: string, code?: string): Callable {
  let hasWarned = false;
  function warning(this: unknown, ...args: unknown[]): unknown {
    if (!hasWarned) process.emitWarning(message, 'DeprecationWarning', code);
    hasWarned = true;
    return new.target ? Reflect.construct(original, args, new.target) : original.apply(this, args);
  }
  warning.prototype = original.prototype;
  return Object.setPrototypeOf(warning, original);
}

function inspect(value: unknown, options?: InspectOptions | boolean, ...older: unknown[]): string {
  const [depth = 2, colors = false] = older as [number?, boolean?];
  const given = typeof options === 'object' ? options : { showHidden: !!options, depth, colors };
  return internal.inspect(value, options !== undefined || older.length > 0 ? given : {});
}
inspect.custom = Symbol.for('nodejs.util.inspect.custom');
inspect.colors = colors;
Object.defineProperty(inspect, 'defaultOptions', {
  get: () => internal.inspectDefaults,
  set: (options: InspectOptions) => void Object.assign(internal.inspectDefaults, options),
});

function isDeepStrictEqual(one: unknown, other: unknown): boolean {
  const assert = internal.builtin('assert') ?? internal.refuse('util.isDeepStrictEqual');
  try {
    (assert.deepStrictEqual as Callable)(one, other, 'They differ.');
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_ASSERTION') return false;
    throw error;
  }
}

/** `NODE_DEBUG` is never set. */
const debuglog = (): object => Object.assign(() => {}, { enabled: false });

// eslint-disable-next-line no-control-regex
const CONTROL_SEQUENCE = /\x1b\].*?(\x07|\x1b\\)|[\x1b\x9b]\[?[\d;?]*[@-~]/g;

export default {
  types,
  promisify: Object.assign(promisify, { custom: PROMISIFIED }),
  callbackify,
  inherits,
  deprecate,
  inspect,
  format: (...args: unknown[]) => internal.format(args),
  formatWithOptions: (options: InspectOptions, ...args: unknown[]) =>
    internal.format(args, options),
  isDeepStrictEqual,
  debuglog,
  debug: debuglog,
  stripVTControlCharacters: (text: string) => text.replace(CONTROL_SEQUENCE, ''),
  styleText,
  TextEncoder,
  TextDecoder,
  // Older packages still call these.
  _extend: Object.assign,
  isArray: Array.isArray,
  isBuffer: Buffer.isBuffer,
  isDate: types.isDate,
  isRegExp: types.isRegExp,
  isError: (value: unknown) => value instanceof Error,
};
