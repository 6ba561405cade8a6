// Turns live values into a page's plain data, step by step, and stores only what has changed.

import { entriesOf, GETTER, HOLE, nameOf, shapeOf } from './capture-shape.ts';
import type { Entries, Shape } from './capture-shape.ts';
import { isProxy } from './proxies.ts';
import type { Bindings, HeapObject, History, Value } from './values.ts';

export interface Heap {
  objects: History<HeapObject>[];
  begin(step: number): void;
  bind(history: History<Bindings>, names: string[], values: unknown[]): void;
  /** Reads all that the step's variables lead to, nearest first. */
  end(): void;
  /** How many values have been read in all. */
  spent(): number;
}

interface Known {
  value: Value;
  shape: Shape;
  history: History<HeapObject>;
  seenAt: number;
}

/** Values read at one step, and entries read of one object. */
const STEP_BUDGET = 5_000;
const MOST_ENTRIES = 500;
/** Merely listing more keys than this at every step would take too long. */
const MOST_KEYS = 5_000;
const LONGEST_STRING = 100_000;

export function createHeap(): Heap {
  const objects: History<HeapObject>[] = [];
  const known = new Map<object, Known>();
  const tooLarge = new Map<object, Value>();
  const opaques = new Map<string, Value>();
  let queue: [object, Known, Entries][] = [];
  let step = 0;
  let spent = 0;
  let stopAt = 0;

  /** Equal values are one object, so that comparing them is enough. */
  function opaque(text: string): Value {
    if (!opaques.has(text)) opaques.set(text, { opaque: text });
    return opaques.get(text);
  }

  function encode(value: unknown): Value {
    switch (typeof value) {
      case 'object':
        return value === null ? null : encodeObject(value);
      case 'function':
        return opaque(`ƒ ${nameOf(value)}`.trim());
      case 'symbol':
        return opaque(
          value === GETTER || value === HOLE ? `(${value.description})` : String(value),
        );
      case 'string':
        return value.length > LONGEST_STRING ? opaque(`String(${value.length})`) : value;
      default:
        return value as Value;
    }
  }

  function encodeObject(object: object): Value {
    let entry = known.get(object);
    if (entry?.seenAt === step) return entry.value;
    if (!entry && isProxy(object)) return opaque('Proxy');
    if (!entry && tooLarge.has(object)) return tooLarge.get(object);
    if (spent >= stopAt) return opaque('…');

    const shape = entry?.shape ?? shapeOf(object);
    const entries = entriesOf(object, shape, MOST_ENTRIES);
    const listed = entries.values.length + (shape.kind === 'object' ? entries.omitted : 0);
    spent += listed + 1;
    if (listed > MOST_KEYS) {
      known.delete(object);
      tooLarge.set(object, opaque(`${shape.name} {…}`.trim()));
      return tooLarge.get(object);
    }
    if (!entry) {
      const history = { at: [], values: [] };
      entry = { value: { ref: objects.push(history) - 1 }, shape, history, seenAt: step };
      known.set(object, entry);
    }
    entry.seenAt = step;
    queue.push([object, entry, entries]);
    return entry.value;
  }

  /** Encodes in place. Returns `before` if that holds the same. */
  function encodeAll(values: unknown[], before: Value[] | undefined): Value[] {
    let same = before?.length === values.length;
    for (let index = 0; index < values.length; index++) {
      const value = (values[index] = encode(values[index]));
      if (before && Object.is(value, before[index])) continue;
      same = false;
      if (typeof value === 'string') stopAt += charge(value);
    }
    return same ? before! : (values as Value[]);
  }

  /** A new string counts against the page by its length, but not against the step. */
  function charge(text: string): number {
    const cost = text.length >> 4;
    spent += cost;
    return cost;
  }

  function append<T>(history: History<T>, value: T): void {
    history.at.push(step);
    history.values.push(value);
  }

  return {
    objects,
    spent: () => spent,
    begin(now) {
      step = now;
      stopAt = spent + STEP_BUDGET;
    },
    bind(history, newNames, newValues) {
      const before = history.values.at(-1);
      const names = encodeAll(newNames, before?.names) as string[];
      const values = encodeAll(newValues, before?.values);
      spent += names.length;
      stopAt += names.length;
      if (names !== before?.names || values !== before.values) append(history, { names, values });
    },
    end() {
      // The queue grows on the way.
      for (const [object, { shape, history }, entries] of queue) {
        const before = history.values.at(-1);
        const name = shape.describe?.(object) ?? shape.name;
        const keys = encodeAll(entries.keys, before?.keys);
        const values = encodeAll(entries.values, before?.values);
        const { omitted } = entries;
        const isSame = before?.keys === keys && before.values === values;
        if (isSame && before.name === name && before.omitted === omitted) continue;
        append(history, { kind: shape.kind, name, keys, values, omitted });
      }
      queue = [];
    },
  };
}
