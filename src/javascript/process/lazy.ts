// Members that are made when they are first read.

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
    Object.defineProperty(target, name, {
      get: () => set(make()),
      set,
      enumerable,
      configurable: true,
    });
  }
  return target;
}
