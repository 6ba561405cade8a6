// What the buttons of a reader who schedules by hand do.

import { positionOf } from '../../replay/lanes.ts';
import type { Cursor } from '../../replay/route.ts';
import { cursorAfterAdvance, planWith } from '../../replay/schedule.ts';
import { planOf } from '../../trace/plan.ts';
import type { FigureModel } from '../state/model.svelte.ts';
import type { Run } from '../state/run.ts';
import { storyOf } from './story.ts';

/** Finishes the call that the lane waits for. */
export function advance(model: FigureModel, lane: number): void {
  model.act(({ run, cursor }) => {
    const { lanes } = storyOf(run);
    if (!run.scenario.manual || lane >= lanes.all.length) return;
    const made = cursor.moves;
    // After a Step the lane may stand on a line, with its call still to be made.
    const { pending } = positionOf(run.route, lanes, lane, cursorAfterAdvance(run.route, made));
    if (pending === undefined) return;
    const open = ({ route }: Run): Cursor => cursorAfterAdvance(route, made + 1);
    if (pending === made && !run.trace.moves[made].fault) model.goTo(open(run));
    else model.replan(planWith(run.trace, made, pending), open);
  });
}

/** Takes back the latest move, and any fault from there on. */
export function undo(model: FigureModel): void {
  model.act(({ run, cursor }) => {
    if (!run.scenario.manual || cursor.moves === 0) return;
    const { moves } = run.trace;
    // A kill just after a call is two moves, and was one choice.
    const isPair = moves[cursor.moves - 1].fault && moves[cursor.moves - 2]?.part === 'effect';
    const kept = cursor.moves - (isPair ? 2 : 1);
    const open = ({ route }: Run): Cursor => cursorAfterAdvance(route, kept);
    if (!moves.slice(kept).some(({ fault }) => fault)) model.goTo(open(run));
    else model.replan(planOf(moves.slice(0, kept)), open);
  });
}
