// `stepboard check LESSON --answer FILE…`: grades students' files by the trials of a challenge.

import { fork } from 'node:child_process';
import type { Challenge, Lesson } from '../lesson/built.ts';
import { loadLessons } from '../lesson/load/course.ts';
import { withEditions } from '../lesson/load/editions.ts';
import { createReader } from '../lesson/load/reader.ts';
import { failOn, mistakesOf, quote } from '../lesson/mistakes.ts';
import { isPython } from '../python/files.ts';
import type { Job, Mark } from './grader.ts';

export interface AnswerOptions {
  answer: string[];
  /** For each answer. */
  seconds: number;
  json?: boolean;
}

const SIGNS = { passed: '✓', failed: '✗', undecided: '?' };

/** The lesson in each of its editions. */
function challengesIn(directory: string): (Lesson & { challenge: Challenge })[] {
  const { lessons, mistakes } = loadLessons(directory, createReader());
  failOn(mistakes);
  if (lessons.length > 1) throw new Error(`${directory} is a course. Name one lesson's folder.`);
  const editions = withEditions(lessons[0]).flatMap(({ lesson }) =>
    lesson.challenge ? { ...lesson, challenge: lesson.challenge } : [],
  );
  if (editions.length === 0) throw new Error(`${directory} has no challenge to grade by.`);
  return editions;
}

/** Each has a process of its own, so that one that hangs or crashes costs the others nothing. */
function markInProcess(job: Job): Promise<Mark> {
  const grader = fork(new URL('./grader.js', import.meta.url), { stdio: 'ignore', execArgv: [] });
  let mark: Mark = { result: 'undecided', reason: 'The process that ran it crashed.' };
  function finish(found: Mark): void {
    mark = found;
    grader.kill('SIGKILL');
  }
  const reason = `It was stopped at the limit of ${job.seconds} s.`;
  const limit = setTimeout(() => finish({ result: 'undecided', reason }), job.seconds * 1000);
  grader.once('message', (found: Mark) => (clearTimeout(limit), finish(found)));
  grader.send(job);
  return new Promise((resolve, reject) => {
    grader.once('error', reject);
    grader.once('exit', () => (clearTimeout(limit), resolve(mark)));
  });
}

async function markOf(
  file: string,
  editions: ReturnType<typeof challengesIn>,
  seconds: number,
): Promise<Mark> {
  const lesson = editions.find(({ challenge }) => isPython(challenge.file) === isPython(file));
  if (!lesson) return { result: 'failed', reason: 'The challenge is in another language.' };
  let text: string | undefined;
  try {
    text = createReader().source(file);
  } catch (thrown) {
    return { result: 'undecided', reason: mistakesOf(thrown)[0].message };
  }
  if (text === undefined) return { result: 'undecided', reason: 'There is no such file.' };
  // As in the page, an answer can import only what the lesson publishes.
  const { sources, challenge } = lesson;
  const texts = Object.entries(sources).map(([path, source]) => [path, source.text]);
  const withAnswer = { ...Object.fromEntries(texts), [challenge.file]: text };
  return markInProcess({ sources: withAnswer, trials: challenge.trials, seconds });
}

/** A student chose the file's name, and may have worded the error. */
function oneLine(text: string): string {
  return text.replace(/\s*\n\s*/g, ' ').replace(/\p{Cc}/gu, '\ufffd');
}

function lineOf(file: string, { result, reason, trial, plan }: Mark): string {
  const run = trial ? ` (trial ${quote(trial)}${plan ? `, plan ${quote(plan)}` : ''})` : '';
  return oneLine(`${SIGNS[result]} ${file}: ${reason}${run}`);
}

export async function checkAnswers(
  directory: string,
  { answer: files, seconds, json }: AnswerOptions,
): Promise<void> {
  const editions = challengesIn(directory);
  const marks: (Mark & { file: string })[] = [];
  for (const file of files) {
    const mark = await markOf(file, editions, seconds);
    marks.push({ file, ...mark });
    if (!json) console.log(lineOf(file, mark));
  }
  if (json) console.log(JSON.stringify(marks, null, 2));
  if (marks.some(({ result }) => result !== 'passed')) process.exitCode = 1;
}
