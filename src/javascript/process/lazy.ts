// What is made only when it is first wanted. A search starts a process thousands of times, and a
// program uses little of what a process has.

export function lazily<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

/** For a few members. To look at one, as a capture does, does not make it. */
export function withLazy<T extends object>(
  target: T,
  makers: Record<string, () => unknown>,
  enumerable = false,
): T {
  for (const [name, make] of Object.entries(makers)) {
    const set = (value: unknown): unknown => {
      Object.defineProperty(target, name, { value, writable: true });
      return value;
    };
    const get = (): unknown => set(make());
    Object.defineProperty(target, name, { get, set, enumerable, configurable: true });
  }
  return target;
}

/** For many: it seems to have all of `names` as well, and `define` puts one on `target` just in time. */
export function withMany<T extends object>(
  target: T,
  names: ReadonlySet<string>,
  define: (name: string) => void,
): T {
  const settled = new Set<string>();
  const isDue = (key: string | symbol): key is string =>
    typeof key === 'string' && names.has(key) && !settled.has(key);

  function readyFor(key: string | symbol): T {
    if (!isDue(key)) return target;
    settled.add(key);
    if (!(key in target)) define(key);
    return target;
  }

  return new Proxy(target, {
    get: (_, key, receiver) => Reflect.get(readyFor(key), key, receiver),
    set: (_, key, value, receiver) => Reflect.set(readyFor(key), key, value, receiver),
    has: (_, key) => isDue(key) || key in target,
    getOwnPropertyDescriptor: (_, key) => Reflect.getOwnPropertyDescriptor(readyFor(key), key),
    defineProperty: (_, key, how) => Reflect.defineProperty(readyFor(key), key, how),
    deleteProperty: (_, key) => Reflect.deleteProperty(readyFor(key), key),
    // The order must not depend on which have been made.
    ownKeys() {
      const listed = [...names].filter((name) => isDue(name) || Object.hasOwn(target, name));
      return [...new Set([...listed, ...Reflect.ownKeys(target)])];
    },
    preventExtensions() {
      names.forEach(readyFor);
      return Reflect.preventExtensions(target);
    },
  });
}
