// `yield*` and `for await` suspend a frame where no probe can stand, so their iterator is wrapped.

type Method = (...args: unknown[]) => unknown;
type Members = Record<PropertyKey, unknown>;

/**
 * An iterable that reads and calls just what the language would on the real one, and passes every
 * result on untouched, so that it adds no microtask. `inFrame` runs each call.
 */
export function delegating(
  iterable: unknown,
  text: string,
  inFrame: (call: () => unknown) => unknown,
): object {
  function methodOf(owner: unknown, key: PropertyKey, wrap = (made: unknown) => made): unknown {
    const method = (owner as Members | undefined)?.[key];
    if (typeof method !== 'function') return method;
    return (...args: unknown[]) =>
      wrap(inFrame(() => Reflect.apply(method as Method, owner, args)));
  }

  function wrapIterator(iterator: unknown): unknown {
    if (Object(iterator) !== iterator) return iterator;
    return {
      next: methodOf(iterator, 'next'),
      get return() {
        return methodOf(iterator, 'return');
      },
      get throw() {
        return methodOf(iterator, 'throw');
      },
    };
  }

  let kind = 'iterable';
  return {
    get [Symbol.asyncIterator]() {
      kind = 'async iterable';
      return methodOf(iterable, Symbol.asyncIterator, wrapIterator);
    },
    get [Symbol.iterator]() {
      const method = methodOf(iterable, Symbol.iterator, wrapIterator);
      if (typeof method !== 'function') throw new TypeError(`${text} is not ${kind}`);
      return method;
    },
  };
}
