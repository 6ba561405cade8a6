// Turns live values into a page's plain data, step by step, and stores only what has changed.

import { areSame, entriesOf, type Entries } from './entries.ts';
import { GETTER, HOLE, nameOf, shapeOf, type Shape } from './shape.ts';
import { isProxy } from './proxies.ts';
import { HEAP_LIMITS } from '../../trace/page-request.ts';
import type { Bindings, HeapObject, Changes, Value } from '../../trace/values.ts';

interface Known {
  object: object;
  value: Value;
  shape: Shape;
  history: Changes<HeapObject>;
  seenAt: number;
  /** What it held when it was last read, and the objects among that. */
  held?: Entries;
  children: Known[];
  /** Merely listing its keys at every step would take too long. */
  isTooLarge: boolean;
}

const { stepBudget, mostEntries, mostNumbers, longestString } = HEAP_LIMITS;
/** Reading an entry without calling a getter costs about as much as this many variables. */
const READ_COST = 4;

const UNREAD: HeapObject = { kind: 'other', name: '…', keys: [], values: [], omitted: 0 };

export class Heap {
  readonly objects: Changes<HeapObject>[] = [];
  /** The work done so far, in values read. */
  spent = 0;
  readonly #known = new Map<object, Known>();
  readonly #opaques = new Map<string, Value>();
  #queue: Known[] = [];
  readonly #firstRef: number;
  #step = 0;

  constructor(firstRef: number) {
    this.#firstRef = firstRef;
  }

  begin(step: number): void {
    this.#step = step;
  }

  bind(history: Changes<Bindings>, names: string[], raw: unknown[]): void {
    const before = history.values.at(-1);
    const sameNames =
      before?.names === names ||
      (before?.names.length === names.length && names.every((it, at) => it === before.names[at]));
    const values = this.#encodeAll(raw, before?.values, []);
    this.spent += names.length;
    if (!sameNames || values !== before!.values) this.#append(history, { names, values });
  }

  /** Reads all that the step's variables lead to, nearest first. */
  end(): void {
    let budget = stepBudget;
    const queue = this.#queue;
    // The queue grows on the way.
    for (let index = 0; index < queue.length; index++) {
      const known = queue[index];
      if (budget <= 0 || known.isTooLarge) this.#skip(known);
      else budget -= this.#read(known);
    }
    this.spent += stepBudget - budget;
    this.#queue = [];
  }

  #visit(known: Known): void {
    if (known.seenAt === this.#step) return;
    known.seenAt = this.#step;
    this.#queue.push(known);
  }

  #skip(known: Known): void {
    known.held = undefined;
    if (known.history.values.at(-1) !== UNREAD) this.#append(known.history, UNREAD);
  }

  /** Returns how many values that took. */
  #read(known: Known): number {
    const { object, shape, history } = known;
    const entries = entriesOf(object, shape, shape.isTyped ? mostNumbers : mostEntries);
    const { omitted } = entries;
    if (shape.kind === 'object' && omitted > stepBudget) {
      known.isTooLarge = true;
      this.#skip(known);
      return 1;
    }
    const listed = entries.values.length + (shape.kind === 'object' ? omitted : 0) + 1;
    this.spent += listed * READ_COST;
    if (known.held && !shape.describe && areSame(known.held, entries)) {
      for (const child of known.children) this.#visit(child);
      return listed;
    }
    known.held = entries;
    known.children = [];
    const before = history.values.at(-1);
    const name = shape.describe?.(object) ?? shape.name;
    const keys = this.#encodeAll(entries.keys, before?.keys, known.children);
    const values = this.#encodeAll(entries.values, before?.values, known.children);
    const isSame = before?.keys === keys && before.values === values;
    if (!isSame || before.name !== name || before.omitted !== omitted) {
      this.#append(history, { kind: shape.kind, name, keys, values, omitted });
    }
    return listed;
  }

  /** Returns `before` if that holds the same. */
  #encodeAll(raw: unknown[], before: Value[] | undefined, children: Known[]): Value[] {
    let values = before?.length === raw.length ? before : raw.map((): Value => null);
    for (let index = 0; index < raw.length; index++) {
      const value = this.#encode(raw[index], children);
      if (Object.is(value, values[index])) continue;
      if (values === before) values = [...before];
      values[index] = value;
      if (typeof value === 'string' && value !== before?.[index]) this.spent += value.length >> 2;
    }
    return values;
  }

  #encode(raw: unknown, children: Known[]): Value {
    switch (typeof raw) {
      case 'object': {
        if (raw === null) return null;
        const known = this.#known.get(raw) ?? this.#meet(raw);
        if (!known) return this.#opaque('Proxy');
        children.push(known);
        this.#visit(known);
        return known.value;
      }
      case 'function':
        return this.#opaque(`ƒ ${nameOf(raw)}`.trim());
      case 'symbol':
        return this.#opaque(raw === GETTER || raw === HOLE ? `(${raw.description})` : String(raw));
      case 'string':
        return raw.length > longestString ? this.#opaque(`String(${raw.length})`) : raw;
      default:
        return raw as Value;
    }
  }

  #meet(object: object): Known | undefined {
    if (isProxy(object)) return undefined;
    const history = { at: [], values: [] };
    const known: Known = {
      object,
      value: { ref: this.#firstRef + this.objects.push(history) - 1 },
      shape: shapeOf(object),
      history,
      seenAt: -1,
      held: undefined,
      children: [],
      isTooLarge: false,
    };
    this.#known.set(object, known);
    return known;
  }

  /** Equal values are one object, so that comparing them is enough. */
  #opaque(text: string): Value {
    if (!this.#opaques.has(text)) this.#opaques.set(text, { opaque: text });
    return this.#opaques.get(text);
  }

  #append<T>(history: Changes<T>, value: T): void {
    history.at.push(this.#step);
    history.values.push(value);
  }
}
