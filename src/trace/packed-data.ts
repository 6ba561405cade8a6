// The data of a run as JSON that compresses well. A list of records is written column by column,
// and rising numbers as differences, which puts like beside like.

export type Packed = null | boolean | number | string | Packed[] | { [key: string]: Packed };

/** The key of whatever JSON has no form for. No field and no path has this name. */
const TAG = '\0';
const TYPED_ARRAYS = { Uint8Array, Uint16Array, Uint32Array };
/** A string of this length or more is written once, however often it is met. */
const LONG_TEXT = 200;
/** A shorter list gains nothing as columns. */
const FEWEST_ROWS = 8;

type Row = Record<string, unknown>;

export function differences(numbers: Iterable<number>, last = 0): number[] {
  return Array.from(numbers, (number) => -last + (last = number));
}

export function sums(numbers: number[], last = 0): number[] {
  return numbers.map((number) => (last += number));
}

/** Long strings are shared to save room, and the disk's entries because identity means "unchanged". */
function isShared(value: unknown): boolean {
  if (typeof value === 'string') return value.length >= LONG_TEXT;
  return typeof value === 'object' && value !== null && 'nameDurable' in value;
}

function isTable(list: unknown[]): list is Row[] {
  const isRow = (one: unknown): boolean =>
    Boolean(one) && Object.getPrototypeOf(one) === Object.prototype && !isShared(one);
  return list.length >= FEWEST_ROWS && list.every(isRow);
}

export function packData(data: unknown): Packed {
  const shared = new Map<unknown, number>();
  const tagged = (...content: Packed[]): Packed => ({ [TAG]: content });

  function pack(value: unknown): Packed {
    if (!isShared(value)) return packWhole(value);
    if (shared.has(value)) return tagged('again', shared.get(value)!);
    const packed = packWhole(value);
    shared.set(value, shared.size);
    return packed;
  }

  function packColumn(rows: Row[], key: string): Packed {
    const cells = rows.map((row) => row[key]);
    if (cells.every((cell) => Number.isSafeInteger(cell) && !Object.is(cell, -0))) {
      return tagged('numbers', differences(cells as number[]));
    }
    return rows.map((row) => (key in row ? pack(row[key]) : tagged('absent')));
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
    for (const [name, kind] of Object.entries(TYPED_ARRAYS)) {
      if (value instanceof kind) return tagged(name, differences(value));
    }
    return Object.fromEntries(Object.entries(value).map(([key, one]) => [key, pack(one)]));
  }

  return pack(data);
}

function tagOf(packed: Packed): Packed[] | undefined {
  return (packed as Record<string, Packed[]> | null)?.[TAG];
}

export function unpackData(packed: Packed): unknown {
  const shared: unknown[] = [];

  function unpack(given: Packed): unknown {
    const tag = tagOf(given);
    const value = tag ? unpackTagged(tag) : unpackPlain(given);
    if (!tag && isShared(value)) shared.push(value);
    return value;
  }

  function unpackPlain(given: Packed): unknown {
    if (typeof given !== 'object' || given === null) return given;
    if (Array.isArray(given)) return given.map(unpack);
    return Object.fromEntries(Object.entries(given).map(([key, one]) => [key, unpack(one)]));
  }

  function unpackTable(length: number, columns: [string, Packed][]): Row[] {
    const rows = Array.from({ length }, (): Row => ({}));
    for (const [key, column] of columns) {
      const numbers = tagOf(column)?.[1] as number[] | undefined;
      (numbers ? sums(numbers) : (column as Packed[])).forEach((cell, index) => {
        if (tagOf(cell)?.[0] !== 'absent') rows[index][key] = unpack(cell);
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
    return new TYPED_ARRAYS[kind as keyof typeof TYPED_ARRAYS](sums(first as number[]));
  }

  return unpack(packed);
}
