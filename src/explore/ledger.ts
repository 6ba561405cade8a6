// The accounts of a search: short numbers for long values, and how much work it has done.

import { Buffer } from 'node:buffer';

/** What things cost, in about a microsecond each. Counted, so that every machine stops alike. */
export const COST = { move: 2, event: 10, run: 200, step: 1 / 50, character: 1 / 8, outcome: 1000 };

export interface Ledger {
  /** How often a process has really been started. */
  runs: number;
  work: number;
  /** Some process has read the clock, or a file's times or inode number. */
  timeSeen: boolean;
  /** The same number for the same text. */
  numberOfText(text: string): number;
  /** The same number for equal plain data, which must never change. */
  numberOf(value: unknown): number;
}

function withBytesAsText(this: Record<string, unknown>, key: string, value: unknown): unknown {
  // `value` has already been through a Buffer's toJSON.
  const original = this[key];
  if (!(original instanceof Uint8Array)) return value;
  return [Buffer.from(original.buffer, original.byteOffset, original.length).toString('base64')];
}

export function createLedger(): Ledger {
  const texts = new Map<string, number>();
  const values = new WeakMap<object, number>();

  function numberOfText(text: string): number {
    let number = texts.get(text);
    if (number === undefined) {
      texts.set(text, (number = texts.size));
      ledger.work += text.length * COST.character;
    }
    return number;
  }

  function numberOf(value: unknown): number {
    if (typeof value !== 'object' || value === null) return numberOfText(String(value));
    let number = values.get(value);
    if (number === undefined) {
      values.set(value, (number = numberOfText(JSON.stringify(value, withBytesAsText))));
    }
    return number;
  }

  const ledger: Ledger = { runs: 0, work: 0, timeSeen: false, numberOfText, numberOf };
  return ledger;
}
