// Finding the linked lists among some pictures of objects, so that each can be drawn as a row.

import type { Box, ObjectGraph } from './object-graph.ts';

/** For each kind of node, the field that leads to the next one. */
export type ListLinks = Map<string, string>;

const BACKWARD = /prev|back|before|parent|left/i;

/** Instances of a class are of one kind. So are plain objects with the same fields. */
function kindOf({ kind, label, slots }: Box): string | undefined {
  if (kind !== 'object') return undefined;
  return ['Object', 'dict', ''].includes(label) ? `${slots.map(({ key }) => key).sort()}` : label;
}

/** A list's nodes point at their own kind with one field, or with two that undo each other. */
export function listLinksOf(graphs: ObjectGraph[]): ListLinks {
  const fields = new Map<string, Set<string>>();
  const mutual = new Set<string>();
  for (const { boxes } of graphs) {
    const kinds = new Map([...boxes].map(([id, box]) => [id, kindOf(box)]));
    for (const [id, { slots }] of boxes) {
      const kind = kinds.get(id);
      for (const { key, target } of slots) {
        if (kind === undefined || target === undefined || kinds.get(target) !== kind) continue;
        fields.set(kind, (fields.get(kind) ?? new Set()).add(key));
        const back = boxes.get(target)!.slots;
        if (back.some((slot) => slot.target === id && slot.key !== key)) mutual.add(kind);
      }
    }
  }
  const links: ListLinks = new Map();
  for (const [kind, found] of fields) {
    const keys = [...found];
    if (keys.length > (mutual.has(kind) ? 2 : 1)) continue;
    links.set(kind, keys.find((key) => !BACKWARD.test(key)) ?? keys[0]);
  }
  return links;
}

/** Each node of a list, and the node after it. */
function successorsIn({ boxes }: ObjectGraph, links: ListLinks): Map<number, number | undefined> {
  const successors = new Map<number, number | undefined>();
  for (const [id, box] of boxes) {
    const link = links.get(kindOf(box)!);
    if (link !== undefined) successors.set(id, box.slots.find(({ key }) => key === link)?.target);
  }
  return successors;
}

function inOrder(successors: Map<number, number | undefined>): number[] {
  const followers = new Set(successors.values());
  const nodes = [...successors.keys()];
  const order = new Set<number>();
  // A ring has no first node, so it starts at the one that was found first.
  for (const first of [...nodes.filter((id) => !followers.has(id)), ...nodes]) {
    for (let id = first; successors.has(id) && !order.has(id); id = successors.get(id)!) {
      order.add(id);
    }
  }
  return [...order];
}

function linksIn(successors: Map<number, number | undefined>): number {
  return [...successors.values()].filter((next) => next !== undefined).length;
}

/**
 * The nodes in the order of the first picture. One that comes later stands where it is when the
 * list is last at its longest, since a list that is being taken apart has no order.
 */
export function listsIn(graphs: ObjectGraph[], links: ListLinks): number[][] {
  const all = graphs.map((graph) => successorsIn(graph, links));
  const order = inOrder(all[0]);
  for (const successors of all.toReversed().sort((a, b) => linksIn(b) - linksIn(a))) {
    inOrder(successors).forEach((id, at, later) => {
      if (!order.includes(id)) order.splice(order.indexOf(later[at - 1]) + 1, 0, id);
    });
  }
  const listOf = new Map(order.map((id) => [id, id]));
  for (const [id, next] of all.flatMap((successors) => [...successors])) {
    const [kept, merged] = [listOf.get(id)!, listOf.get(next!)];
    if (kept === merged) continue;
    for (const [node, list] of listOf) if (list === merged) listOf.set(node, kept);
  }
  return [...new Set(listOf.values())].map((list) => order.filter((id) => listOf.get(id) === list));
}
