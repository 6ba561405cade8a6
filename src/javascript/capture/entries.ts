// Reads what an object holds without running any of the program's code.

import { ownValue, sizeOf, type Shape } from './shape.ts';

export interface Entries {
  keys: unknown[];
  values: unknown[];
  omitted: number;
}

/** The first `most` entries. */
export function entriesOf(object: object, shape: Shape, most: number): Entries {
  const { kind } = shape;
  const keys: unknown[] = [];
  const values: unknown[] = [];
  let size = sizeOf(object, shape);
  if (kind === 'array') {
    const list = object as unknown[];
    for (let index = 0; index < size && index < most; index++) {
      values.push(shape.isTyped ? list[index] : ownValue(list, index));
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

export function areSame(one: Entries, other: Entries): boolean {
  return (
    one.omitted === other.omitted &&
    holdSame(one.values, other.values) &&
    holdSame(one.keys, other.keys)
  );
}

function holdSame(one: unknown[], other: unknown[]): boolean {
  return one.length === other.length && one.every((value, at) => Object.is(value, other[at]));
}
