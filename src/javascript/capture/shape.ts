// Tells what kind an object is without running any of the program's code: no getter and no trap.

import { isProxy } from './proxies.ts';
import type { HeapObject } from '../../trace/values.ts';

export interface Shape {
  kind: HeapObject['kind'];
  name: string;
  /** For what is shown as a line of text. */
  describe?: (object: object) => string;
  /** For typed arrays. */
  isTyped?: boolean;
}

/** Stand-ins for what has no value that could be read. */
export const GETTER = Symbol('getter');
export const HOLE = Symbol('empty');

const { getOwnPropertyDescriptor, getPrototypeOf } = Object;
const TYPED_ARRAY: object = getPrototypeOf(Uint8Array.prototype);

/** Calls the built-in's own getter, whatever a subclass has put over it. */
function builtIn<T>(prototype: object, key: string, object: object): T {
  return Reflect.get(prototype, key, object);
}

export function ownValue(object: object, key: PropertyKey): unknown {
  const descriptor = getOwnPropertyDescriptor(object, key);
  if (!descriptor) return HOLE;
  return 'value' in descriptor ? descriptor.value : GETTER;
}

export function nameOf(fn: unknown): string {
  const name = typeof fn === 'function' && !isProxy(fn) ? ownValue(fn, 'name') : '';
  return typeof name === 'string' ? name : '';
}

function dateText(date: object): string {
  const time = Date.prototype.getTime.call(date);
  return Number.isNaN(time) ? 'Invalid Date' : new Date(time).toISOString();
}

function patternText(pattern: object): string {
  const flags = {
    g: 'global',
    i: 'ignoreCase',
    m: 'multiline',
    s: 'dotAll',
    u: 'unicode',
    y: 'sticky',
  };
  const set = Object.entries(flags).filter(([, key]) => builtIn(RegExp.prototype, key, pattern));
  return `/${builtIn(RegExp.prototype, 'source', pattern)}/${set.map(([flag]) => flag).join('')}`;
}

function boxed(prototype: { valueOf(): unknown }): [object, Partial<Shape>] {
  const describe = (box: object): string =>
    `${prototype.constructor.name}(${String(prototype.valueOf.call(box))})`;
  return [prototype, { kind: 'other', describe }];
}

const BUILT_INS = new Map<object, Partial<Shape>>([
  [Map.prototype, { kind: 'map' }],
  [Set.prototype, { kind: 'set' }],
  [Error.prototype, { kind: 'error' }],
  [TYPED_ARRAY, { kind: 'array', isTyped: true }],
  [Date.prototype, { kind: 'other', describe: dateText }],
  [RegExp.prototype, { kind: 'other', describe: patternText }],
  [URL.prototype, { kind: 'other', describe: (url) => builtIn(URL.prototype, 'href', url) }],
  ...[Number, String, Boolean].map(({ prototype }) => boxed(prototype)),
  ...[Promise, WeakMap, WeakSet, WeakRef, ArrayBuffer, DataView].map(
    ({ prototype }): [object, Partial<Shape>] => [prototype, { kind: 'other' }],
  ),
]);

export function shapeOf(object: object): Shape {
  if (Array.isArray(object)) return { ...inherited(object), kind: 'array', isTyped: false };
  const shape = inherited(object);
  try {
    shape.describe?.(object);
    sizeOf(object, shape);
    return shape;
  } catch {
    // It has a built-in's prototype but is not one.
    return { kind: 'object', name: shape.name };
  }
}

function inherited(object: object): Shape {
  let name = '';
  let prototype = getPrototypeOf(object);
  for (; prototype && !isProxy(prototype); prototype = getPrototypeOf(prototype)) {
    name ||= nameOf(ownValue(prototype, 'constructor'));
    const known = BUILT_INS.get(prototype);
    if (known) return { kind: 'object', name, ...known };
  }
  return { kind: 'object', name };
}

/** Of a collection. It throws for an object that only has a collection's prototype. */
export function sizeOf(object: object, { kind, isTyped }: Shape): number {
  if (kind === 'map') return builtIn(Map.prototype, 'size', object);
  if (kind === 'set') return builtIn(Set.prototype, 'size', object);
  if (kind !== 'array') return 0;
  return isTyped ? builtIn(TYPED_ARRAY, 'length', object) : (object as unknown[]).length;
}
