// Making a run again with a fault in its plan.

import { cursorAfterAdvance } from '../../replay/schedule.ts';
import type { FigureModel } from '../state/model.svelte.ts';
import type { Run } from '../state/run.ts';

/** Shows the end. A reader who schedules stays once `moves` are made, and goes on by hand. */
export function replanBroken(model: FigureModel, run: Run, plan: string, moves: number): void {
  if (!run.scenario.manual) return model.replan(plan);
  model.replan(plan, ({ route }) => cursorAfterAdvance(route, moves));
}
