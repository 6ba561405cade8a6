// What a search remembers: short numbers for long values, and roughly how much room it all takes.

import { Digest } from '../machine/disk/digest.ts';

export interface Memory {
  /** An estimate. Whatever keeps something adds to it. */
  bytes: number;
  /** The same number for equal plain data, which must never change. */
  numberOf(value: unknown): number;
  /** The same for a list that is not asked about again. */
  numberOfAll(...values: unknown[]): number;
}

const ENTRY = 100;

/** A Map hashes text far faster than we can, but for V8 only up to 16,383 characters. */
function isHashedByHost({ length }: string): boolean {
  return length > 100 && length < 16_000;
}

export function createMemory(): Memory {
  const numbers = new Map<unknown, number>();
  const objects = new WeakMap<object, number>();

  function numberFor(key: unknown, size: number): number {
    let number = numbers.get(key);
    if (number === undefined) {
      numbers.set(key, (number = numbers.size));
      // What the number was made from is mostly kept too.
      memory.bytes += ENTRY + size;
    }
    return number;
  }

  function add(digest: Digest, value: unknown): void {
    if (typeof value === 'string' && isHashedByHost(value))
      digest.word(0).word(numberFor(value, value.length));
    else if (typeof value === 'string') digest.word(1).text(value);
    else if (typeof value === 'number') digest.word(2).number(value);
    else if (value instanceof Uint8Array) digest.word(3).word(numberOf(value));
    else if (Array.isArray(value)) {
      digest.word(4).word(value.length);
      for (const item of value) add(digest, item);
    } else if (typeof value === 'object' && value !== null) {
      digest.word(5);
      for (const key in value) add(digest.text(key), (value as Record<string, unknown>)[key]);
      digest.word(6);
    } else digest.word(7).text(typeof value === 'function' ? 'function' : String(value));
  }

  function numberOf(value: unknown): number {
    if (typeof value !== 'object' || value === null) {
      return numberFor(value, 0);
    }
    let number = objects.get(value);
    if (number === undefined) {
      const digest = new Digest();
      const isBytes = value instanceof Uint8Array;
      if (isBytes) digest.bytes(value);
      else add(digest, value);
      objects.set(value, (number = numberFor(digest.key(), isBytes ? value.length : 0)));
    }
    return number;
  }

  function numberOfAll(...values: unknown[]): number {
    const digest = new Digest();
    add(digest, values);
    return numberFor(digest.key(), 0);
  }

  const memory: Memory = { bytes: 0, numberOf, numberOfAll };
  return memory;
}
