// The step that each moment of the home page's story leads to, so that the story can follow a
// figure that the reader moves.

import { Code } from '../figure/state/code-to-run.ts';
import { cursorFor } from '../figure/state/place.ts';
import { recordRun, stepNumber } from '../figure/state/run.ts';
import type { Lesson } from '../lesson/built.ts';
import type { Course } from '../lesson/load/course.ts';
import { placeOfLink } from '../lesson/prose-link.ts';
import type { Engine } from '../trace/engine.ts';

export interface StoryStep {
  scenario: string;
  step: number;
}

export async function storySteps(
  { story }: Course,
  { sources, scenarios }: Lesson,
  engine: Engine,
): Promise<StoryStep[]> {
  const steps: StoryStep[] = [];
  for (const { link } of story) {
    const place = placeOfLink(link) ?? {};
    const scenario = scenarios.find(({ id }) => id === place.scenario) ?? scenarios[0];
    const run = await recordRun(new Code(sources, engine, true), scenario, place.plan);
    steps.push({ scenario: scenario.id, step: stepNumber(run, cursorFor(run, place)) });
  }
  return steps;
}
