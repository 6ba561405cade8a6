// How two neighbouring panels stand to each other, which is what the arrow between them says.

import type { Page } from '../trace/values.ts';
import { covers } from './covers.ts';
import { sameData } from './data.ts';
import { countUpTo, valueAt } from './history.ts';
import { navigate } from './navigate.ts';
import { contentOnDisk, type Binding, type Content, type PanelState } from './panels.ts';
import { hasEnded, type Cursor, type Route } from './route.ts';

export type Relation =
  | 'none'
  | 'copy'
  | 'same'
  | 'unsaved'
  | 'commits'
  | 'saved'
  | 'overwritten'
  | 'replaceFailed'
  | 'neverSaved';

function holds(file: Content | undefined, variable: Content | undefined): boolean {
  if (!file || !variable) return false;
  const held = file.several ? Object.values(file.data as object) : [file.text, file.data];
  return held.some((data) => sameData(data, variable.data));
}

/** The arrow from one panel to the next. `states` holds the two panels' states at the cursor. */
export function relationBetween(
  route: Route,
  page: Page,
  cursor: Cursor,
  right: Binding,
  [{ now: source }, target]: [PanelState, PanelState],
): Relation {
  if (!source) return 'none';
  if ('variable' in right) {
    if (!target.now) return 'none';
    if (source.ref !== undefined && source.ref === target.now.ref) return 'same';
    return sameData(source.data, target.before?.data) ? 'copy' : 'none';
  }
  if (holds(target.now, source)) return holds(target.before, source) ? 'none' : 'saved';

  const made = route.trace.moves.slice(0, cursor.moves);
  const own = made.filter((move) => move.process === cursor.process);
  const wrote = own.some((move) => move.changed.some((path) => covers(right.path, path)));
  const versions = wrote ? page.disk.values.slice(0, countUpTo(page.disk.at, cursor.moves)) : [];
  if (versions.some((disk) => holds(contentOnDisk(right.path, disk), source))) return 'overwritten';
  const next = navigate(route, cursor, 'step');
  const fileNext = next.step <= page.to ? valueAt(page.disk, next.moves) : undefined;
  if (holds(contentOnDisk(right.path, fileNext), source)) return 'commits';
  if (own.some((move) => move.error && move.to === right.path)) return 'replaceFailed';
  return hasEnded(route, cursor) ? 'neverSaved' : 'unsaved';
}
