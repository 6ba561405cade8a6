// What a lesson's page takes from running it: the code to open on, and the prediction's answer.

import { functionOf, routeOf, siteOf } from '../replay/route.ts';
import type { FunctionInfo } from '../trace/trace.ts';
import type { LoadedLesson } from './load.ts';
import { CourseError } from './mistakes.ts';
import type { Runner } from './runs.ts';

export interface Findings {
  /** The function that the first scenario opens in. */
  focus: FunctionInfo;
  /** The index of the prediction's right option. */
  answer?: number;
}

export async function findingsOf(loaded: LoadedLesson, runner: Runner): Promise<Findings> {
  const [first] = loaded.lesson.scenarios;
  const trace = await runner.trace(first);
  const { start, final } = routeOf(trace, first.focus);
  if (start === final) {
    const message = 'This runs no statement. Name a file that calls the code to be shown.';
    throw new CourseError([loaded.blame(['scenarios', 0, 'stages'], message)]);
  }
  return { focus: functionOf(trace, siteOf(trace, start)), answer: await answerOf(loaded, runner) };
}

async function answerOf(
  { written: { prediction }, lesson, blame }: LoadedLesson,
  runner: Runner,
): Promise<number | undefined> {
  if (!prediction) return undefined;
  const scenario = lesson.scenarios.find(({ id }) => id === prediction.scenario)!;
  const holding: number[] = [];
  const reasons: string[] = [];
  for (const [index, { expect }] of prediction.options.entries()) {
    const [difference] = await runner.compare(scenario, expect);
    if (difference) reasons.push(`\n  [${index}] ${difference.message}`);
    else holding.push(index);
  }
  if (holding.length === 1) return holding[0];
  const message =
    holding.length > 1
      ? `Options ${holding.join(' and ')} hold for the run. Narrow their "expect" until just one does.`
      : `No option holds for the run. Correct the "expect" of the right one.${reasons.join('')}`;
  throw new CourseError([blame(['prediction', 'options'], message)]);
}
