// Which lanes have a card at a cursor, and where the code that started them stands.

import { countUpTo } from '../../replay/history.ts';
import { activeLane } from '../../replay/lanes.ts';
import { textOfSite } from '../../replay/lines.ts';
import type { Race } from '../../replay/race.ts';
import { siteOf } from '../../replay/route.ts';
import type { Shown } from '../state/model.svelte.ts';

const MOST_CARDS = 4;
/** So many stops are looked through for the lane that moved last. */
const LOOK_BACK = 1_000;

/** Of many lanes, those around the one that moved last. */
export function lanesInView({ lanes }: Race, { run: { route }, cursor }: Shown): number[] {
  const passed = countUpTo(route.stops, cursor.step);
  const recent = route.stops.subarray(Math.max(0, passed - LOOK_BACK), passed);
  const laneOf = (step: number): number => lanes.ofFrame[route.trace.steps.frame[step]] ?? -1;
  const active = activeLane(route, lanes, cursor);
  const lane = active >= 0 ? active : laneOf(recent.findLast((step) => laneOf(step) >= 0) ?? -1);
  const first = lane < 0 ? 0 : lane - (lane % MOST_CARDS);
  const length = Math.min(MOST_CARDS, lanes.all.length - first);
  return Array.from({ length }, (_, place) => first + place);
}

/** The line of the code around the async calls. `isNext`: it is about to run. */
export function outsideLine(
  { lanes }: Race,
  { run, cursor }: Shown,
): { text: string; isNext: boolean } | undefined {
  const { trace, code } = run;
  const isNext = !cursor.atMove && lanes.ofFrame[trace.steps.frame[cursor.step]] < 0;
  const latest = Math.max(0, countUpTo(lanes.outside, cursor.step) - 1);
  const step = isNext ? cursor.step : lanes.outside.at(latest);
  if (step === undefined) return undefined;
  return { isNext, text: textOfSite(trace, code.lines, siteOf(trace, step)) };
}
