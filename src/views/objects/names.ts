// What a beat can call a slot: its key, or its path from a variable, as in `board.tasks.run`.

import type { ObjectGraph, Slot } from '../../replay/object-graph.ts';

const bare = (key: string): string => key.replace(/^'(.*)'$/, '$1');

/** By box: the shortest way to it from each variable. */
function pathsTo({ variables, boxes }: ObjectGraph): Map<number, string[]> {
  const paths = new Map([...boxes.keys()].map((id): [number, string[]] => [id, []]));
  for (const variable of variables) {
    const found = new Map<number | undefined, string>([[variable.target, variable.key]]);
    for (const [id, path] of found) {
      paths.get(id!)?.push(path);
      for (const { key, target } of boxes.get(id!)?.slots ?? []) {
        if (!found.has(target)) found.set(target, `${path}.${bare(key)}`);
      }
    }
  }
  return paths;
}

export function slotNamer(graph: ObjectGraph): (box: number, slot: Slot) => string[] {
  const paths = pathsTo(graph);
  return (box, { key }) => [bare(key), ...paths.get(box)!.map((path) => `${path}.${bare(key)}`)];
}

export function namesIn(graph: ObjectGraph): string[] {
  const namesOf = slotNamer(graph);
  const inBoxes = [...graph.boxes].flatMap(([id, { slots }]) =>
    slots.flatMap((slot) => namesOf(id, slot)),
  );
  return [...graph.variables.map(({ key }) => key), ...inBoxes];
}
