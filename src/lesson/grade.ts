// Judges the code of a challenge by searching each of its trials.

import type { Search, SearchOptions } from '../trace/outcome.ts';
import type { RunSpec } from '../trace/spec.ts';
import type { Findings } from '../trace/verdict.ts';
import type { Words } from '../trace/words.ts';
import type { Challenge, Scenario } from './built.ts';

export type Grade =
  /** `searches` says what was tried of each trial. */
  | { passed: true; runs: number; searches: Findings[] }
  /** `trial.spec` carries the plan of a run that shows why, ready to be stepped through. */
  | { passed: false; complaint: Words; trial: Scenario }
  /** No run was found wrong, but not all were tried. */
  | { passed: false; complaint: Words; trial?: undefined };

/** Searches the program that holds the code to be judged. */
export type Explore = (spec: RunSpec, options: SearchOptions) => Promise<Search>;

const ENDLESS: Words = {
  en: 'A run met a limit before it ended. Is there an endless loop?',
  zh: '有一次运行还没结束就触及了上限。是不是有死循环？',
};
const CANCELLED: Words = {
  en: 'The check was stopped before it had tried every run.',
  zh: '检查被中途停止，还没有试完所有的运行。',
};
const TOO_LARGE: Words = {
  en: 'No run went wrong so far, but there are too many to try them all. Try fewer disk calls or waits.',
  zh: '到目前为止没有运行出错，但可能的运行太多，无法全部试完。试着减少磁盘调用或等待。',
};

/** A search without early timers or seeds is far smaller, and finds most faults. The full one follows. */
const PASSES: SearchOptions[] = [{ wakeups: 0, seeds: 0 }, {}];

export function searchOptionsOf({ faults, maxFaults, rule }: Scenario): SearchOptions {
  return { faults, maxFaults, rule: rule?.file };
}

function failureIn({ outcomes }: Search, trial: Scenario): Grade | undefined {
  // A run that was cut short has no outcome for a rule to judge.
  const endless = outcomes.find(({ ends }) => ends.includes('limit'));
  const found = endless ?? outcomes.find(({ complaint }) => complaint);
  if (!found) return undefined;
  const shown = { ...trial, spec: { ...trial.spec, plan: found.plan } };
  return { passed: false, complaint: endless ? ENDLESS : found.complaint!, trial: shown };
}

/** Stops at the first trial that fails. Rejects as `explore` does, if the code cannot be run. */
export async function gradeChallenge(
  { trials }: Pick<Challenge, 'trials'>,
  explore: Explore,
): Promise<Grade> {
  let runs = 0;
  const searches: Findings[] = [];
  for (const pass of PASSES) {
    let unfinished: Words | undefined;
    for (const [index, trial] of trials.entries()) {
      const options = { ...searchOptionsOf(trial), ...pass, stopAtComplaint: true };
      const search = await explore(trial.spec, options);
      const failure = failureIn(search, trial);
      if (failure) return failure;
      if (search.reason === 'cancelled') return { passed: false, complaint: CANCELLED };
      // Another trial may still find a run that is wrong, which tells the reader more.
      if (!search.complete) unfinished = search.reason === 'limit' ? ENDLESS : TOO_LARGE;
      runs += search.runs;
      searches[index] = search;
    }
    if (unfinished) return { passed: false, complaint: unfinished };
  }
  return { passed: true, runs, searches };
}
