// A figure's state as a place, which a link or the browser's history can keep.

import { CHALLENGE, type Challenge, type Scenario } from '../../lesson/built.ts';
import type { FileLine } from '../../replay/lines.ts';
import type { OwnRun, Place } from '../api.ts';
import { placeOf } from './place.ts';
import type { Shown } from './run.ts';

interface FigureState {
  challenge?: Challenge;
  scenario: Scenario;
  own?: OwnRun;
  shown?: Shown;
  stale: boolean;
  jobs: { busy: boolean };
  breakpoints: FileLine[];
  code: { place: Pick<Place, 'edits' | 'ownEdits'> };
}

/** `asked` is the place of the latest load, which stands in while its run is not on screen. */
export function currentPlace(figure: FigureState, asked: Place): Place {
  const { shown, challenge, scenario, own, breakpoints } = figure;
  const { at, step, stop } =
    shown && !figure.stale && !figure.jobs.busy ? placeOf(shown.run, shown.cursor) : asked;
  const which = challenge
    ? { scenario: CHALLENGE, trial: scenario.id }
    : own
      ? { own }
      : { scenario: scenario.id };
  return {
    ...which,
    plan: (asked.plan ?? '') === (scenario.spec.plan ?? '') ? undefined : asked.plan,
    ...{ at, step, stop, givenPlan: asked.givenPlan },
    breakpoints: shown ? breakpoints : (asked.breakpoints ?? breakpoints),
    ...figure.code.place,
  };
}
