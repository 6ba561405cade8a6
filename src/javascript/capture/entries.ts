// Reads what an object holds without running any of the program's code.

import { HOLE, ownValue, sizeOf, type Shape } from './shape.ts';

export interface Entries {
  keys: unknown[];
  values: unknown[];
  omitted: number;
}

/** The first `most` entries. `hasNoGetters` allows a quicker way to read an array. */
export function entriesOf(
  object: object,
  shape: Shape,
  most: number,
  hasNoGetters: boolean,
): Entries {
  const { kind } = shape;
  const keys: unknown[] = [];
  const values: unknown[] = [];
  let size = sizeOf(object, shape);
  if (kind === 'array') {
    const list = object as unknown[];
    const isSafe = shape.isTyped || (hasNoGetters && hasPlainPrototype(list));
    for (let index = 0; index < size && index < most; index++) {
      values.push(isSafe && index in list ? list[index] : ownValue(list, index));
    }
  } else if (kind === 'map' || kind === 'set') {
    const { entries } = (kind === 'map' ? Map : Set).prototype;
    for (const [key, value] of Reflect.apply(entries, object, [])) {
      if (values.length >= most) break;
      if (kind === 'map') keys.push(key);
      values.push(value);
    }
  } else if (kind !== 'other') {
    const names = Object.keys(object);
    if (kind === 'error') {
      const hidden = ['message', 'cause', 'errors'];
      names.unshift(...hidden.filter((key) => Object.hasOwn(object, key) && !names.includes(key)));
    }
    size = names.length;
    for (let index = 0; index < size && index < most; index++) {
      keys.push(names[index]);
      values.push(ownValue(object, names[index]));
    }
  }
  return { keys, values, omitted: size - values.length };
}

function hasPlainPrototype(object: object): boolean {
  const prototype = Object.getPrototypeOf(object);
  return prototype === Object.prototype || prototype === Array.prototype || prototype === null;
}

/** A quick check. It reads directly, so it is only for an object that is known to have no getter. */
export function stillHolds(object: object, shape: Shape, held: Entries): boolean {
  const { keys, values, omitted } = held;
  let index = 0;
  if (shape.kind === 'object' && omitted === 0 && hasPlainPrototype(object)) {
    for (const key in object) {
      const value = object[key as keyof object];
      if (key !== keys[index] || !Object.is(value, values[index++])) return false;
    }
    return index === keys.length;
  }
  if (shape.kind === 'other' || sizeOf(object, shape) !== values.length + omitted) return false;
  if (shape.isTyped) {
    const numbers = object as Uint8Array;
    while (index < values.length && Object.is(numbers[index], values[index])) index++;
  } else if (shape.kind === 'array' && hasPlainPrototype(object)) {
    const list = object as unknown[];
    while (index < values.length && Object.is(index in list ? list[index] : HOLE, values[index])) {
      index++;
    }
  } else if (shape.kind === 'map' || shape.kind === 'set') {
    const now = entriesOf(object, shape, values.length, true);
    const isSame = (value: unknown, at: number): boolean =>
      Object.is(value, values[at]) && Object.is(now.keys[at], keys[at]);
    return now.values.every(isSame);
  } else return false;
  return index === values.length;
}
