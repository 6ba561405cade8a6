// What a search remembers: short numbers for long values, and roughly how much room it all takes.

import { Buffer } from 'node:buffer';

export interface Memory {
  /** An estimate. Whatever keeps something adds to it. */
  bytes: number;
  /** The same number for the same text. */
  numberOfText(text: string): number;
  /** The same number for equal plain data, which must never change. */
  numberOf(value: unknown): number;
}

const ENTRY = 80;

function withBytesAsText(this: Record<string, unknown>, key: string, value: unknown): unknown {
  const original = this[key];
  if (!(original instanceof Uint8Array)) return value;
  return [Buffer.from(original.buffer, original.byteOffset, original.length).toString('base64')];
}

export function createMemory(): Memory {
  const texts = new Map<string, number>();
  const values = new WeakMap<object, number>();

  function numberOfText(text: string): number {
    let number = texts.get(text);
    if (number === undefined) {
      texts.set(text, (number = texts.size));
      // What the text was made from is kept too.
      memory.bytes += ENTRY + 3 * text.length;
    }
    return number;
  }

  function numberOf(value: unknown): number {
    if (value === undefined) return undefinedNumber;
    if (typeof value !== 'object' || value === null) return numberOfText(String(value));
    let number = values.get(value);
    if (number === undefined) {
      values.set(value, (number = numberOfText(JSON.stringify(value, withBytesAsText))));
    }
    return number;
  }

  const memory: Memory = { bytes: 0, numberOfText, numberOf };
  const undefinedNumber = numberOfText('undefined');
  return memory;
}
