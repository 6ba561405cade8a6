// Typed arrays that grow. Memory that is never written costs nothing, and copying does.

type Numbers = Uint32Array | Uint16Array;

export function grown<T extends Numbers>(array: T): T {
  const larger = new (array.constructor as new (length: number) => T)(array.length * 4);
  larger.set(array);
  return larger;
}

/** The first `length` entries. They are copied only if that frees more than a quarter of the array. */
export function trimmed<T extends Numbers>(array: T, length: number): T {
  return (length < array.length * 0.75 ? array.slice(0, length) : array.subarray(0, length)) as T;
}
