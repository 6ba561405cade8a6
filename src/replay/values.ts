// Reading captured values: looking a variable up, previewing it and turning it into plain data.

import type { Bindings, HeapObject, Page, Value } from '../trace/values.ts';
import { valueAt } from './history.ts';

/** The captured values as they were at one step. */
export interface Heap {
  page: Page;
  step: number;
}

export interface Variable {
  name: string;
  value: Value;
  /** The value is the last that it had. */
  isOutOfScope?: boolean;
}

const PREVIEW_LENGTH = 48;
/** Objects that share their parts can unfold to exponential size. */
const MOST_UNFOLDED = 5_000;

export function refOf(value: Value): number | undefined {
  return typeof value === 'object' && value !== null && 'ref' in value ? value.ref : undefined;
}

export function objectOf({ page, step }: Heap, value: Value): HeapObject | undefined {
  const ref = refOf(value);
  return ref === undefined ? undefined : valueAt(page.objects[ref], step);
}

export function isBytes(object?: HeapObject): boolean {
  return (
    object?.kind === 'array' && ['Buffer', 'Uint8Array', 'bytes', 'bytearray'].includes(object.name)
  );
}

/** Judged by its start: bytes that are no UTF-8, or control characters that no text has. */
export function isBinaryText(text: string): boolean {
  return /\ufffd|[^\P{Cc}\t\n\f\r]/u.test(text.slice(0, 8_000));
}

export function variablesOf({ page, step }: Heap, frame: number): Variable[] {
  const { names, values } = valueAt(page.frames.get(frame), step) ?? { names: [], values: [] };
  return [...new Map(names.map((name, index) => [name, { name, value: values[index] }])).values()];
}

/** Follows a path such as `['candidate', 'revision']`. Undefined means that there is no such thing. */
export function lookUp(heap: Heap, frame: number, path: string[]): Variable | undefined {
  const bindings = valueAt(heap.page.frames.get(frame), heap.step);
  return bindings && lookUpIn(heap, bindings, path);
}

export function lookUpIn(
  heap: Heap,
  { names, values }: Bindings,
  [name, ...keys]: string[],
): Variable | undefined {
  const index = names.lastIndexOf(name);
  let found: Variable | undefined = index < 0 ? undefined : { name, value: values[index] };
  for (const key of keys) {
    found = found && entriesOf(heap, found.value).find((entry) => entry.name === key);
  }
  return found;
}

export function entriesOf(heap: Heap, value: Value): Variable[] {
  const object = objectOf(heap, value);
  if (!object) return [];
  const nameAt = (index: number): string => {
    if (index >= object.keys.length) return String(index);
    const key = object.keys[index];
    return object.kind === 'map' || typeof key !== 'string' ? preview(heap, key, 0) : key;
  };
  return object.values.map((entry, index) => ({ name: nameAt(index), value: entry }));
}

export function shorten(text: string, length = PREVIEW_LENGTH): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** As it would stand between single quotes. */
function escaped(text: string): string {
  return JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'");
}

function isListed({ kind }: HeapObject): boolean {
  return kind === 'array' || kind === 'set';
}

function formOf({ kind, name }: HeapObject): string[] {
  const prefix = ['Object', 'Array', ''].includes(name) ? '' : `${name} `;
  return kind === 'array' ? [`${prefix}[`, ']'] : [`${prefix}{`, '}'];
}

/** One short line. */
export function preview(heap: Heap, value: Value, depth = 1): string {
  if (typeof value === 'string') return `'${shorten(escaped(value))}'`;
  if (typeof value === 'bigint') return `${value}n`;
  if (value === null || typeof value === 'boolean') {
    return heap.page.constants?.[`${value}`] ?? `${value}`;
  }
  if (typeof value !== 'object') return Object.is(value, -0) ? '-0' : `${value}`;
  if ('opaque' in value) return value.opaque;
  const object = objectOf(heap, value);
  if (!object) return '…';
  if (object.kind === 'other') return object.name;
  if (object.literal) return shorten(object.literal);
  const [open, close, sign] = object.form ?? formOf(object);
  function labelOf(name: string): string {
    if (isListed(object!)) return '';
    const isQuoted = sign === ': ' && object!.kind === 'object';
    return (isQuoted ? preview(heap, name) : name) + (sign ?? ': ');
  }
  let inside = object.values.length > 0 ? '…' : '';
  if (depth > 0) {
    const parts = entriesOf(heap, value)
      .slice(0, PREVIEW_LENGTH / 2)
      .map((entry) => labelOf(entry.name) + preview(heap, entry.value, depth - 1));
    inside = shorten(parts.join(', '));
  }
  return open + inside + close;
}

/** The value as JSON data. What JSON cannot hold becomes its preview. */
export function toData(heap: Heap, root: Value, most = MOST_UNFOLDED): unknown {
  const open = new Set<HeapObject>();
  let unfolded = 0;
  function unfold(value: Value): unknown {
    if (value === null || !['object', 'bigint'].includes(typeof value)) return value;
    if (typeof value === 'object' && 'number' in value) return value.number;
    const object = objectOf(heap, value);
    if (!object || object.kind === 'other' || open.has(object) || ++unfolded > most) {
      return preview(heap, value, 0);
    }
    open.add(object);
    const entries = entriesOf(heap, value).map((entry) => [entry.name, unfold(entry.value)]);
    open.delete(object);
    if (object.omitted > 0) entries.push(['…', `… +${object.omitted}`]);
    return isListed(object) ? entries.map(([, data]) => data) : Object.fromEntries(entries);
  }
  return unfold(root);
}
