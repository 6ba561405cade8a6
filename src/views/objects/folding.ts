// Ever smaller versions of a picture of objects, each without what matters least at this step.

import { targetsOf } from '../../replay/object-graph.ts';
import { shorten } from '../../replay/values.ts';
import { columnsOf } from '../../replay/columns.ts';
import type { MarkedBox, MarkedGraph, MarkedSlot } from './marks.ts';

/** Stands for an object that is folded away. */
const ELSEWHERE = '…';

/** A subject makes little sense without what points at it. */
function weightOf({ id, slots, isNew }: MarkedBox, { variables, boxes }: MarkedGraph): number {
  const names = variables.filter(({ target }) => target === id);
  const all = [...slots, ...names];
  const isSubject = ({ subject }: MarkedSlot): boolean => subject !== undefined;
  if (all.some(isSubject)) return 4;
  if (targetsOf(slots).some((target) => boxes.get(target)!.slots.some(isSubject))) return 3;
  return isNew || all.some(({ changed }) => changed) ? 2 : Math.min(1, names.length);
}

/** The boxes that matter, and then the others by their distance from those. */
function ranked(graph: MarkedGraph): { order: number[]; essential: number } {
  const boxes = [...graph.boxes.values()];
  const weights = new Map(boxes.map((box) => [box.id, weightOf(box, graph)]));
  const order = new Set(
    [...weights.keys()]
      .filter((id) => weights.get(id))
      .sort((a, b) => weights.get(b)! - weights.get(a)!),
  );
  const essential = Math.max(1, order.size);
  for (const id of order) {
    for (const holder of boxes) if (targetsOf(holder.slots).includes(id)) order.add(holder.id);
    for (const target of targetsOf(graph.boxes.get(id)!.slots)) order.add(target);
  }
  return { order: [...order], essential };
}

function cut(text: string, columns: number): string {
  let length = Math.min(text.length, columns);
  while (length > 1 && columnsOf(shorten(text, length)) > columns) length--;
  return shorten(text, length);
}

function fitted(slot: MarkedSlot, kept: Set<number>, letters: number): MarkedSlot {
  const isDrawn = slot.target !== undefined && kept.has(slot.target);
  const text = slot.target === undefined || isDrawn ? slot.text : ELSEWHERE;
  const key = cut(slot.key, isDrawn ? letters : letters - 1 - Math.min(4, columnsOf(text)));
  const target = isDrawn ? slot.target : undefined;
  return { ...slot, key, target, text: isDrawn ? text : cut(text, letters - 1 - columnsOf(key)) };
}

function trimmed(box: MarkedBox, most: number): MarkedBox {
  // The words that count one slot would take its room.
  if (box.slots.length <= most + (box.omitted > 0 ? 0 : 1)) return box;
  const weight = ({ subject, changed, target }: MarkedSlot): number =>
    subject ? 3 : changed ? 2 : Number(target !== undefined);
  const heaviest = box.slots.toSorted((a, b) => weight(b) - weight(a)).slice(0, most);
  const slots = box.slots.filter((slot) => heaviest.includes(slot));
  return { ...box, slots, omitted: box.omitted + box.slots.length - most };
}

/** The first has every box and slot. A row has at most `letters` letters. */
export function* foldings(graph: MarkedGraph, letters: number): Generator<MarkedGraph> {
  const { order, essential } = ranked(graph);
  function keeping(count: number, mostSlots: number): MarkedGraph {
    const kept = new Set(order.slice(0, count));
    const boxes = [...graph.boxes.values()]
      .filter(({ id }) => kept.has(id))
      .map((box) => ({ ...box, slots: box.slots.map((slot) => fitted(slot, kept, letters)) }));
    return { ...graph, boxes: new Map(boxes.map((box) => [box.id, trimmed(box, mostSlots)])) };
  }
  yield keeping(order.length, Infinity);
  yield keeping(order.length, 4);
  for (let count = order.length - 1; count >= essential; count--) yield keeping(count, Infinity);
  for (const mostSlots of [20, 10, 6]) yield keeping(essential, mostSlots);
  for (const mostSlots of [3, 1]) {
    for (let count = essential; count > 0; count--) yield keeping(count, mostSlots);
  }
}
