// Judges the code of a challenge by searching each of its trials.

import type { Search, SearchOptions } from '../trace/outcome.ts';
import type { RunSpec } from '../trace/spec.ts';
import type { Words } from '../trace/words.ts';
import type { Challenge, Scenario } from './built.ts';

export type Grade =
  | { passed: true; runs: number }
  /** `trial.spec` carries the plan of a run that shows why, ready to be stepped through. */
  | { passed: false; complaint: Words; trial: Scenario };

/** Searches the program that holds the code to be judged. */
export type Explore = (spec: RunSpec, options: SearchOptions) => Promise<Search>;

const UNFINISHED: Record<'cancelled' | 'limit' | 'too_large', Words> = {
  cancelled: {
    en: 'The check was stopped before it had tried every run.',
    zh: '检查被中途停止，还没有试完所有的运行。',
  },
  limit: {
    en: 'A run met a limit, so the check could not finish. Is there an endless loop?',
    zh: '有一次运行触及了上限，检查没能做完。是不是有死循环？',
  },
  too_large: {
    en: 'This code can run in too many ways to try them all. Try fewer disk calls or waits.',
    zh: '这段代码可能的运行方式太多，无法全部试完。试着减少磁盘调用或等待。',
  },
};

function failure(trial: Scenario, complaint: Words, plan?: string): Grade {
  return { passed: false, complaint, trial: { ...trial, spec: { ...trial.spec, plan } } };
}

/** A search without early wake-ups is far smaller, and finds most faults. The full one follows. */
const PASSES: SearchOptions[] = [{ wakeups: 0 }, {}];

/** Stops at the first trial that fails. Rejects as `explore` does, if the code cannot be run. */
export async function gradeChallenge(
  { trials }: Pick<Challenge, 'trials'>,
  explore: Explore,
): Promise<Grade> {
  let runs = 0;
  for (const pass of PASSES) {
    for (const trial of trials) {
      const { spec, faults, rule } = trial;
      const search = await explore(spec, {
        ...pass,
        faults,
        rule: rule?.file,
        stopAtComplaint: true,
      });
      const limited = search.outcomes.find(({ ends }) => ends.includes('limit'));
      if (limited) return failure(trial, UNFINISHED.limit, limited.plan);
      const broken = search.outcomes.find(({ complaint }) => complaint);
      if (broken?.complaint) return failure(trial, broken.complaint, broken.plan);
      if (!search.complete) {
        return failure(
          trial,
          UNFINISHED[search.reason === 'cancelled' ? 'cancelled' : 'too_large'],
        );
      }
      runs += search.runs;
    }
  }
  return { passed: true, runs };
}
