// Work that is done once, such as a download.

/** Every call with one key gets the same promise. After a failure, the next call tries again. */
export function once<T, Key = void>(make: (key: Key) => Promise<T>): (key: Key) => Promise<T> {
  const made = new Map<Key, Promise<T>>();
  return (key) => {
    if (!made.has(key)) {
      const making = make(key);
      made.set(key, making);
      // So it can also be called ahead of need, and not awaited.
      making.catch(() => made.delete(key));
    }
    return made.get(key)!;
  };
}
