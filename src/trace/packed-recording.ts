// A recording as JSON that compresses well, for sending it with a lesson. A list of records is
// written column by column, and rising numbers as differences, which puts like beside like.

import type { Recording } from './engine.ts';

export type Packed = null | boolean | number | string | Packed[] | { [key: string]: Packed };

/** The key of whatever JSON has no form for. No field and no path has this name. */
const TAG = '\0';
const TYPED_ARRAYS = { Uint8Array, Uint16Array, Uint32Array };
/** A string of this length or more is written once, however often it is met. */
const LONG_TEXT = 200;
/** A shorter list gains nothing as columns. */
const FEWEST_ROWS = 8;

type Row = Record<string, unknown>;

function differences(numbers: Iterable<number>, last = 0): number[] {
  return Array.from(numbers, (number) => -last + (last = number));
}

function sums(numbers: number[], last = 0): number[] {
  return numbers.map((number) => (last += number));
}

/** Long strings are shared to save room, and the disk's entries because identity means "unchanged". */
function isShared(value: unknown): boolean {
  if (typeof value === 'string') return value.length >= LONG_TEXT;
  return typeof value === 'object' && value !== null && 'nameDurable' in value;
}

/** The `at` of a `Changes`. Each starts near the one before it. */
function isTimes(key: string, value: unknown): value is number[] {
  return key === 'at' && Array.isArray(value) && value.every(Number.isInteger);
}

function isTable(list: unknown[]): list is Row[] {
  const isRow = (one: unknown): boolean =>
    Boolean(one) && Object.getPrototypeOf(one) === Object.prototype && !isShared(one);
  return list.length >= FEWEST_ROWS && list.every(isRow);
}

export function packRecording(recording: Recording): Packed {
  const shared = new Map<unknown, number>();
  let lastStart = 0;
  const tagged = (...content: Packed[]): Packed => ({ [TAG]: content });

  function pack(value: unknown): Packed {
    if (!isShared(value)) return packWhole(value);
    if (shared.has(value)) return tagged('again', shared.get(value)!);
    const packed = packWhole(value);
    shared.set(value, shared.size);
    return packed;
  }

  function packField(key: string, value: unknown): Packed {
    if (!isTimes(key, value)) return pack(value);
    const packed = differences(value, lastStart);
    lastStart = value[0] ?? lastStart;
    return packed;
  }

  function packColumn(rows: Row[], key: string): Packed {
    const cells = rows.map((row) => row[key]);
    if (cells.every((cell) => Number.isSafeInteger(cell) && !Object.is(cell, -0))) {
      return tagged('numbers', differences(cells as number[]));
    }
    return rows.map((row) => (key in row ? packField(key, row[key]) : tagged('absent')));
  }

  function packList(list: unknown[]): Packed {
    if (!isTable(list)) return Array.from(list, pack);
    const keys = [...new Set(list.flatMap(Object.keys))];
    return tagged(
      'table',
      list.length,
      keys.map((key) => [key, packColumn(list, key)]),
    );
  }

  function packWhole(value: unknown): Packed {
    if (value === undefined) return tagged('undefined');
    if (typeof value === 'bigint') return tagged('bigint', `${value}`);
    if (Object.is(value, -0)) return tagged('number', '-0');
    if (typeof value === 'number' && !Number.isFinite(value)) return tagged('number', `${value}`);
    if (typeof value !== 'object' || value === null) return value as Packed;
    if (Array.isArray(value)) return packList(value);
    if (value instanceof Map) {
      return tagged('Map', differences(value.keys()), packList([...value.values()]));
    }
    for (const [name, kind] of Object.entries(TYPED_ARRAYS)) {
      if (value instanceof kind) return tagged(name, differences(value));
    }
    return Object.fromEntries(
      Object.entries(value).map(([key, one]) => [key, packField(key, one)]),
    );
  }

  return pack(recording);
}

function tagOf(packed: Packed): Packed[] | undefined {
  return (packed as Record<string, Packed[]> | null)?.[TAG];
}

export function unpackRecording(packed: Packed): Recording {
  const shared: unknown[] = [];
  let lastStart = 0;

  function unpack(given: Packed): unknown {
    const tag = tagOf(given);
    const value = tag ? unpackTagged(tag) : unpackPlain(given);
    if (!tag && isShared(value)) shared.push(value);
    return value;
  }

  function unpackField(key: string, given: Packed): unknown {
    if (!isTimes(key, given)) return unpack(given);
    const times = sums(given, lastStart);
    lastStart = times[0] ?? lastStart;
    return times;
  }

  function unpackPlain(given: Packed): unknown {
    if (typeof given !== 'object' || given === null) return given;
    if (Array.isArray(given)) return given.map(unpack);
    return Object.fromEntries(
      Object.entries(given).map(([key, one]) => [key, unpackField(key, one)]),
    );
  }

  function unpackTable(length: number, columns: [string, Packed][]): Row[] {
    const rows = Array.from({ length }, (): Row => ({}));
    for (const [key, column] of columns) {
      const numbers = tagOf(column)?.[1] as number[] | undefined;
      (numbers ? sums(numbers) : (column as Packed[])).forEach((cell, index) => {
        if (tagOf(cell)?.[0] !== 'absent') rows[index][key] = unpackField(key, cell);
      });
    }
    return rows;
  }

  function unpackTagged([kind, first, second]: Packed[]): unknown {
    if (kind === 'undefined') return undefined;
    if (kind === 'again') return shared[first as number];
    if (kind === 'bigint') return BigInt(first as string);
    if (kind === 'number') return Number(first);
    if (kind === 'table') return unpackTable(first as number, second as [string, Packed][]);
    const numbers = sums(first as number[]);
    if (kind !== 'Map') return new TYPED_ARRAYS[kind as keyof typeof TYPED_ARRAYS](numbers);
    const values = unpack(second) as unknown[];
    return new Map(numbers.map((key, index) => [key, values[index]]));
  }

  return unpack(packed) as Recording;
}
