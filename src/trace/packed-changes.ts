// The versions of a page's frames or objects, without what they repeat. Most have the names of an
// earlier one, and under most names the value that the name had last.

import { differences, packData, sums } from './packed-data.ts';
import type { Bindings, Changes, HeapObject, Value } from './values.ts';

type Version = Bindings | HeapObject;

/** `[]` is the value that the name had last, and `[n]` the object `n` past the last one written. */
type Cell = Value | [] | [number];

/** Each list but `shapes` has an entry for each frame or object, and in that for each version. */
export interface PackedChanges<T extends Version> {
  /** As differences, from the start of the frame or object before. */
  times: number[][];
  /** Versions without their values. */
  shapes: T[];
  /** Counted from 1, or `NEW_SHAPE`. */
  shapeNumbers: number[][];
  cells: Cell[][][];
}

/** The first of `shapes` that no version has had yet. */
const NEW_SHAPE = 0;

/** Equal for equal data. Plain JSON would confuse `NaN` with `null`, and refuse a bigint. */
function textOf(data: unknown): string {
  return JSON.stringify(packData(data));
}

/** An entry of a list goes by its position, and so does one whose key is no string. */
function nameAt(version: Version, index: number): string | number {
  const name = 'names' in version ? version.names[index] : version.keys[index];
  return typeof name === 'string' ? name : index;
}

export function packChanges<T extends Version>(all: Changes<T>[]): PackedChanges<T> {
  const shapes: T[] = [];
  const numberOfShape = new Map<string, number>();
  const lastTexts = new Map<string | number, string>();
  let lastRef = 0;
  let lastStart = 0;

  function packTimes({ at }: Changes<T>): number[] {
    const times = differences(at, lastStart);
    lastStart = at[0] ?? lastStart;
    return times;
  }

  function packShape(version: T): number {
    const shape = { ...version, values: [] };
    const text = textOf(shape);
    const known = numberOfShape.get(text);
    if (known) return known;
    numberOfShape.set(text, shapes.push(shape));
    return NEW_SHAPE;
  }

  function packValue(value: Value, name: string | number): Cell {
    const text = textOf(value);
    if (lastTexts.get(name) === text) return [];
    lastTexts.set(name, text);
    if (typeof value !== 'object' || value === null || !('ref' in value)) return value;
    const distance = value.ref - lastRef;
    lastRef = value.ref;
    return [distance];
  }

  function packValues(version: T): Cell[] {
    return version.values.map((value, index) => packValue(value, nameAt(version, index)));
  }

  return {
    times: all.map(packTimes),
    shapeNumbers: all.map(({ values }) => values.map(packShape)),
    shapes,
    cells: all.map(({ values }) => values.map(packValues)),
  };
}

export function unpackChanges<T extends Version>(packed: PackedChanges<T>): Changes<T>[] {
  const { times, shapes, shapeNumbers, cells } = packed;
  const lastValues = new Map<string | number, Value>();
  let shapesMet = 0;
  let lastRef = 0;
  let lastStart = 0;

  function unpackValue(cell: Cell, name: string | number): Value {
    if (!Array.isArray(cell)) lastValues.set(name, cell);
    else if (cell.length === 1) lastValues.set(name, { ref: (lastRef += cell[0]) });
    return lastValues.get(name);
  }

  function unpackVersion(shapeNumber: number, own: Cell[]): T {
    const shape = shapes[shapeNumber === NEW_SHAPE ? shapesMet++ : shapeNumber - 1];
    return { ...shape, values: own.map((cell, index) => unpackValue(cell, nameAt(shape, index))) };
  }

  return times.map((own, index) => {
    const at = sums(own, lastStart);
    lastStart = at[0] ?? lastStart;
    const values = shapeNumbers[index].map((shape, nth) => unpackVersion(shape, cells[index][nth]));
    return { at, values };
  });
}
