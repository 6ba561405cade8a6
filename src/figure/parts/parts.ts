// The parts of the figure that are downloads of their own.

import type { Challenge, Lesson, Scenario } from '../../lesson/built.ts';
import { Part } from './part.svelte.ts';
import { isConcurrent, type Run } from '../state/run.ts';

export const PARTS = {
  challenge: new Part(() => import('../challenge/Challenge.svelte')),
  codeEditor: new Part(() => import('../code/CodeEditor.svelte')),
  details: new Part(() => import('../details/Details.svelte')),
  editBar: new Part(() => import('../edit/EditBar.svelte')),
  faults: new Part(() => import('../faults/FaultMenu.svelte')),
  lecture: new Part(() => import('../lecture/Lecture.svelte')),
  race: new Part(() => import('../race/Race.svelte')),
  own: new Part(() => import('../own/Own.svelte')),
  search: new Part(() => import('../search/Search.svelte')),
  share: new Part(() => import('../share/Share.svelte')),
  survivors: new Part(() => import('../faults/Survivors.svelte')),
};

export type PartName = keyof typeof PARTS;

interface Showing {
  lesson: Lesson;
  challenge?: Challenge;
  scenario: Scenario;
}

/** The parts that add a row to the figure for as long as its scenario is shown. */
export function rowsOf({ lesson, challenge, scenario }: Showing): PartName[] {
  const rows: PartName[] = isConcurrent(scenario.spec) ? ['race'] : [];
  if (challenge) return [...rows, 'challenge'];
  if (lesson.ownFiles) rows.push('own');
  return rows;
}

/** A part that fails says so where it is shown. */
export function fetchAll(names: PartName[]): Promise<unknown> {
  return Promise.allSettled(names.map((name) => PARTS[name].load()));
}

/** The parts that a run adds to the figure, beside its views. */
export function partsOfRun(run: Run): PartName[] {
  const parts: PartName[] = run.concurrent ? ['race'] : [];
  return run.trace.moves.some(({ choices }) => choices?.length) ? [...parts, 'survivors'] : parts;
}

/** Called when a figure gets the focus, so that its tabs and menus open at once, also offline. */
export function fetchParts(): void {
  void fetchAll(['details', 'faults', 'search', 'share', 'survivors']);
}
