// The objects that some variables lead to, as boxes whose slots hold a text or point at a box.

import type { HeapObject, Value } from '../trace/values.ts';
import { entriesOf, objectOf, preview, refOf, shorten } from './values.ts';
import type { Heap, Variable } from './values.ts';

export interface Slot {
  key: string;
  text: string;
  /** The box that it points at. */
  target?: number;
}

export interface Box {
  id: number;
  kind: HeapObject['kind'];
  /** Its class. */
  label: string;
  slots: Slot[];
  /** How many slots were left out. */
  omitted: number;
}

export interface ObjectGraph {
  variables: Slot[];
  /** Nearest to the variables first. */
  boxes: Map<number, Box>;
  /** True if some objects were left out. */
  partial: boolean;
}

export const MOST_BOXES = 24;
const MOST_SLOTS = 10;
/** A list of short values is drawn as cells, which take less room. */
const MOST_CELLS = 40;
const LONGEST_CELL = 7;
const LONGEST_TEXT = 22;

/** One version of an object gives the same slots at every step. */
const knownSlots = new WeakMap<HeapObject, Slot[]>();

function slotOf(heap: Heap, { name, value }: Variable): Slot {
  const object = objectOf(heap, value);
  const slot = {
    key: shorten(name, LONGEST_TEXT),
    text: shorten(preview(heap, value, 0), LONGEST_TEXT),
  };
  return object && object.kind !== 'other' ? { ...slot, target: refOf(value) } : slot;
}

export function fitsInCells({ kind, slots }: Pick<Box, 'kind' | 'slots'>): boolean {
  const isShort = ({ text, target }: Slot): boolean =>
    target === undefined && text.length <= LONGEST_CELL;
  return (kind === 'array' || kind === 'set') && slots.every(isShort);
}

function boxOf(heap: Heap, id: number): Box {
  const value: Value = { ref: id };
  const object = objectOf(heap, value)!;
  const { kind, name: label, values } = object;
  let slots = knownSlots.get(object);
  if (!slots) {
    slots = entriesOf(heap, value)
      .slice(0, MOST_CELLS)
      .map((entry) => slotOf(heap, entry));
    if (!fitsInCells({ kind, slots })) slots = slots.slice(0, MOST_SLOTS);
    knownSlots.set(object, slots);
  }
  return { id, kind, label, slots, omitted: object.omitted + values.length - slots.length };
}

export function targetsOf(slots: Slot[]): number[] {
  return slots.flatMap(({ target }) => target ?? []);
}

export function objectGraph(heap: Heap, roots: Variable[]): ObjectGraph {
  const variables = roots.map((root) => slotOf(heap, root));
  const found = new Map<number, Box>();
  const pointers = new Map<number, number>();
  // The queue grows on the way.
  const queue = targetsOf(variables);
  for (const id of queue) {
    pointers.set(id, (pointers.get(id) ?? 0) + 1);
    if (found.has(id) || found.size === MOST_BOXES) continue;
    found.set(id, boxOf(heap, id));
    queue.push(...targetsOf(found.get(id)!.slots));
  }

  // A short list that only one field holds reads better in that field.
  const inlined = new Map<number, string>();
  const named = targetsOf(variables);
  for (const [id, box] of found) {
    if (box.kind !== 'array' || box.slots.length > 4 || !fitsInCells(box)) continue;
    const text = preview(heap, { ref: id });
    if (pointers.get(id) === 1 && !named.includes(id) && text.length <= LONGEST_TEXT) {
      inlined.set(id, text);
    }
  }
  const isDrawn = (id: number): boolean => found.has(id) && !inlined.has(id);
  const settle = (slot: Slot): Slot =>
    slot.target === undefined || isDrawn(slot.target)
      ? slot
      : { key: slot.key, text: inlined.get(slot.target) ?? slot.text };
  const boxes = new Map<number, Box>();
  for (const [id, box] of found) {
    if (isDrawn(id)) boxes.set(id, { ...box, slots: box.slots.map(settle) });
  }
  return { variables: variables.map(settle), boxes, partial: pointers.size > found.size };
}

/** The boxes that several others hold. An arrow that only leads back round a cycle does not count. */
export function sharedBoxes({ boxes }: ObjectGraph): Set<number> {
  const shared = new Set<number>();
  for (const id of boxes.keys()) {
    const reached = new Set([id]);
    for (const from of reached) for (const to of targetsOf(boxes.get(from)!.slots)) reached.add(to);
    const holders = [...boxes.values()].filter((box) => !reached.has(box.id));
    if (holders.flatMap(({ slots }) => targetsOf(slots)).filter((to) => to === id).length > 1) {
      shared.add(id);
    }
  }
  return shared;
}
