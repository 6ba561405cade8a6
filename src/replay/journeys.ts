// Which value went from one panel to another between two cursors, for the figure to show moving.

import { sameData } from './data.ts';
import { sameContent, type Binding, type Content, type PanelState } from './panels.ts';
import type { Relation } from './relations.ts';

export interface Journey {
  /** Indexes into the panels. */
  from: number;
  to: number;
  /** False for a replace that failed. */
  arrives: boolean;
}

interface Picture {
  panels: PanelState[];
  relations: Relation[];
}

/** Two numbers or two empty lists can be equal by chance. */
function isDistinctive(content?: Content): content is Content {
  const data = content?.data;
  return typeof data === 'object' && data !== null && Object.keys(data).length > 0;
}

/** A panel that has lost the value is its likeliest source, as in a rename, and then the nearest. */
function sourceOf(to: number, before: Picture, after: Picture): number | undefined {
  const { now } = after.panels[to];
  if (!isDistinctive(now)) return undefined;
  const remoteness = (from: number): number => (after.panels[from].now ? Math.abs(from - to) : 0);
  return [...before.panels.keys()]
    .filter((from) => from !== to && sameData(before.panels[from].now?.data, now.data))
    .sort((a, b) => remoteness(a) - remoteness(b))[0];
}

/** The value that moved from one panel to another. Of several, the one that lands furthest right. */
export function journeyBetween(
  bindings: Binding[],
  before: Picture,
  after: Picture,
): Journey | undefined {
  if (before.panels.length !== after.panels.length) return undefined;
  for (let to = after.panels.length - 1; to >= 0; to--) {
    const [was, relation] = [before.relations[to - 1], after.relations[to - 1]];
    if (relation === 'replaceFailed' && was !== relation)
      return { from: to - 1, to, arrives: false };
    const held = before.panels[to].now;
    // A variable that had a value was changed where it stands.
    if (sameContent(held, after.panels[to].now) || (held && 'variable' in bindings[to])) continue;
    const from = sourceOf(to, before, after) ?? (relation === 'saved' ? to - 1 : undefined);
    if (from !== undefined) return { from, to, arrives: true };
  }
  return undefined;
}
