// A picture of objects with what matters at this step marked: its subjects, and what has changed.

import { listsIn, type ListLinks } from '../../replay/linked-lists.ts';
import { sharedBoxes, type Box, type ObjectGraph, type Slot } from '../../replay/object-graph.ts';
import { subjectAmong } from '../subjects.ts';
import { slotNamer } from './names.ts';

export interface MarkedSlot extends Slot {
  changed: boolean;
  subject?: string;
}

export interface MarkedBox extends Box {
  slots: MarkedSlot[];
  isNew: boolean;
  shared: boolean;
}

export interface MarkedGraph extends ObjectGraph {
  variables: MarkedSlot[];
  boxes: Map<number, MarkedBox>;
}

function hasChanged(slot: Slot, before?: Slot[]): boolean {
  const was = before?.find(({ key }) => key === slot.key);
  return before !== undefined && (was?.target ?? was?.text) !== (slot.target ?? slot.text);
}

export function marked(
  graph: ObjectGraph,
  before: ObjectGraph,
  links: ListLinks,
  subjects: string[],
): MarkedGraph {
  const shared = sharedBoxes(graph);
  // That several point at a list's node is no news.
  for (const node of listsIn([graph], links).flat()) shared.delete(node);
  const namesOf = subjects.length > 0 ? slotNamer(graph) : () => [];
  const boxes = [...graph.boxes].map(([id, box]): [number, MarkedBox] => {
    const was = before.boxes.get(id);
    const slots = box.slots.map((slot) => ({
      ...slot,
      changed: hasChanged(slot, was?.slots),
      subject: subjectAmong(subjects, ...namesOf(id, slot)),
    }));
    return [id, { ...box, slots, isNew: !was, shared: shared.has(id) }];
  });
  const variables = graph.variables.map((variable) => ({
    ...variable,
    changed: hasChanged(variable, before.variables),
    subject: subjectAmong(subjects, variable.key),
  }));
  return { variables, boxes: new Map(boxes), partial: graph.partial };
}
