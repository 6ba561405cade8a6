// The process in which one answer to a challenge is graded.

import { explore } from '../explore/explore.ts';
import { runtimeOfTexts } from '../languages/of-lesson.ts';
import type { Scenario } from '../lesson/built.ts';
import { gradeChallenge } from '../lesson/grade.ts';
import { EngineError } from '../trace/problem.ts';
import { boundsIn, triedIn } from '../trace/verdict.ts';
import { say } from '../trace/words.ts';

export interface Job {
  /** The lesson's files, with the answer in place of the broken one. */
  sources: Record<string, string>;
  trials: Scenario[];
  seconds: number;
}

export interface Mark {
  /** `undecided`: nothing was found wrong, but not everything was tried. */
  result: 'passed' | 'failed' | 'undecided';
  reason: string;
  /** The run that fails, if one does. */
  trial?: string;
  plan?: string;
}

async function markOf({ sources, trials, seconds }: Job): Promise<Mark> {
  const runtime = await runtimeOfTexts(sources);
  const grade = await gradeChallenge({ trials }, (spec, options) =>
    explore(runtime, spec, { ...options, seconds }),
  );
  if (grade.passed) {
    const tried = `It was right in ${triedIn(grade.searches, 'en')}.`;
    return { result: 'passed', reason: [tried, ...boundsIn(grade.searches, 'en')].join(' ') };
  }
  const { trial } = grade;
  const reason = say(grade.complaint, 'en');
  if (!trial) return { result: 'undecided', reason };
  return { result: 'failed', reason, trial: trial.id, plan: trial.spec.plan };
}

/** Code that cannot be compiled has failed. Any other error is not the student's. */
function markOfError(thrown: unknown): Mark {
  if (!(thrown instanceof EngineError)) return { result: 'undecided', reason: `${thrown}` };
  const { code, file, line, message } = thrown.problem;
  const reason = line && !message.includes(`${file}:`) ? `${file}:${line}: ${message}` : message;
  return { result: code === 'bad_rule' ? 'undecided' : 'failed', reason };
}

process.once('message', async (job: Job) => process.send!(await markOf(job).catch(markOfError)));
