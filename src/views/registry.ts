// Finds a panel's view, and answers for any view the questions that do not need it drawn.

import { panelState, type Content, type PanelState } from '../replay/panels.ts';
import type { Problem } from '../trace/problem.ts';
import type { Language } from '../trace/words.ts';
import * as builtIn from './all.ts';
import type { Moment } from './moment.ts';
import { own, ownAlways } from './own/view.ts';
import type { View, ViewBinding } from './view.ts';

export type ViewName = keyof typeof builtIn;

const VIEWS = new Map<string, View>(Object.entries(builtIn));

export const VIEW_NAMES = [...VIEWS.keys()].sort() as ViewName[];

/** Any other name than a built-in one is that of an author's module. */
export function viewOf({ view, drawsEmpty }: Pick<ViewBinding, 'view' | 'drawsEmpty'>): View {
  return VIEWS.get(view) ?? (drawsEmpty ? ownAlways : own);
}

/** The view that draws the panel now, which is another where its own cannot. */
export function viewNow(panel: ViewBinding, { now, before }: PanelState = {}): View {
  const view = (now && viewOf(panel).instead?.({ now, before })) ?? panel.view;
  return viewOf({ ...panel, view });
}

/** The view that an author would choose for this content. */
export function viewThatSuits(content: Content): ViewName {
  const suited = VIEW_NAMES.find((view) => viewOf({ view }).suits?.(content));
  return suited ?? (content.data instanceof Object ? 'json' : 'text');
}

export function stateOf(moment: Moment, panel: ViewBinding): PanelState {
  const { seek } = viewOf(panel);
  if (seek && 'variable' in panel) return { now: seek(moment, panel) };
  return panelState(moment.route, moment.page, moment.cursor, panel);
}

/** Could the right panel hold what the left one does? Only then is there an arrow between them. */
export function areRelated(left: ViewBinding, right: ViewBinding): boolean {
  const { seek, savedTo = [] } = viewOf(left);
  return 'variable' in left && !seek && [left.view, ...savedTo].includes(right.view);
}

/** A value in two or three words, if some view knows its kind. */
export function briefOf(data: unknown, language: Language): string | undefined {
  return [...VIEWS.values()].map(({ brief }) => brief?.(data, language)).find(Boolean);
}

export function explainError(error: Problem, language: Language): string | undefined {
  return [...VIEWS.values()].map(({ explain }) => explain?.(error, language)).find(Boolean);
}
