// A run's outcome as sentences.

import { aftermathOf } from '../../replay/aftermath.ts';
import { valueAt } from '../../replay/history.ts';
import { movesBy } from '../../replay/route.ts';
import { shorten } from '../../replay/values.ts';
import { waitOf } from '../../replay/waiting.ts';
import { errorOf } from '../../trace/outcome-of.ts';
import type { Problem } from '../../trace/problem.ts';
import { hasStaleBytes } from '../../trace/survivors.ts';
import type { ProcessRecord, Trace } from '../../trace/trace.ts';
import { describeUnmet } from '../faults/unmet.ts';
import { earlierEffect } from '../../replay/had-effect.ts';
import type { Run } from '../state/run.ts';
import { describeProblem } from './problem-words.ts';
import type { FigureWords } from './words.ts';

const MOST_LINES = 200;
const LONGEST_MESSAGE = 600;

export interface OutcomeWords {
  /** `good` must be earned: by the rule, or by a run in which nothing went wrong or raced. */
  tone: 'good' | 'plain' | 'bad';
  /** What became of the files that the panels show, in the markup of `Prose`. */
  data: string;
  ends: {
    process: number;
    name?: string;
    sentence: string;
    said?: string;
    error?: Problem;
    failed: boolean;
  }[];
  /** What does not fit beside an end: output of several lines, and that of a child process. */
  printed: { name?: string; text: string }[];
  /** About the faults and the other files, likewise. */
  facts: string;
  /** What the recover process printed, and what it threw. */
  found?: string;
  foundError?: Problem;
}

export function fileName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** The name by which a file is told from the others: its last part, unless one shares that. */
export function nameAmong(paths: string[], path: string, brief = fileName): string {
  const isShared = paths.some((other) => other !== path && fileName(other) === fileName(path));
  return isShared ? path : brief(path);
}

/** The other processes by name, and the process itself as such. */
export function namesOf(
  { processes }: Trace,
  whom: number[],
  self: number,
  words: FigureWords,
): string {
  return words.list(whom.map((other) => (other === self ? words.itself : processes[other].name)));
}

function describeEnd(trace: Trace, process: number, words: FigureWords): string {
  const { end } = trace.processes[process];
  if (end.kind === 'limit') return describeProblem(end.error, words);
  const whom = end.kind === 'stuck' ? errorOf(end)?.waitsFor : undefined;
  if (!whom?.length) return words.ends[end.kind === 'killed' ? end.by : end.kind];
  const [names, wait] = [namesOf(trace, whom, process, words), waitOf(trace, process)];
  return wait?.lock ? words.stuckAtLock(fileName(wait.path), names) : words.stuckFor(names);
}

function describeFault({ trace, severalProcesses }: Run, at: number, words: FigureWords): string[] {
  const { fault, op, process, choices = [] } = trace.moves[at];
  if (!fault) return [];
  if (fault.kind === 'error') return [words.failedCall(op, fault.code)];
  const made = earlierEffect(trace.moves, at);
  const moment = words.moment(op, made && (made.error ? 'failed' : 'worked'));
  const { name, role } = trace.processes[process] ?? {};
  const who = severalProcesses || role === 'recover' ? `\`${name}\`` : undefined;
  const stale = choices.filter(hasStaleBytes).map(({ path }) => words.staleBytes(fileName(path)));
  return [words.befell[fault.kind](moment, who), ...stale];
}

function describeFiles(
  { trace, firstPage, route }: Run,
  words: FigureWords,
): { shown: string[]; others: string[] } {
  if (firstPage.disk.at[0] !== 0) return { shown: [], others: [] };
  // A script may make its own files before it calls the focus. The reader starts from those.
  const start = valueAt(
    firstPage.disk,
    route.start <= firstPage.to ? movesBy(trace, route.start) : 0,
  )!;
  const aftermath = aftermathOf(trace, start, route.paths ?? []);
  const named = (path: string): string => nameAmong(aftermath.paths, path);
  const shown = aftermath.shown.map(({ path, state }) => words.files[state](named(path)));
  const others: string[] = [];
  for (const list of ['alsoNew', 'removedAgain', 'leftBehind'] as const) {
    if (aftermath[list].length > 0) others.push(words[list](aftermath[list].map(named).join(', ')));
  }
  if (aftermath.cleanedUp && aftermath.leftBehind.length === 0) others.push(words.cleanedUp);
  return { shown, others };
}

/** All that the process printed. Past `MOST_LINES` the Output tab has the rest. */
function printedBy({ output }: Trace, process: number, words: FigureWords): string {
  const own = output.filter((printed) => printed.process === process);
  const lines = own
    .map(({ text }) => text)
    .join('')
    .trimEnd()
    .split('\n');
  const shown = lines.slice(0, MOST_LINES).map((line) => shorten(line, LONGEST_MESSAGE));
  if (lines.length > MOST_LINES) shown.push(words.moreLines(lines.length - MOST_LINES));
  return shown.join('\n');
}

function shortened(error: Problem): Problem {
  return { ...error, message: shorten(error.message, LONGEST_MESSAGE) };
}

function toneOf({ trace, complaint, concurrent, scenario }: Run): OutcomeWords['tone'] {
  const hasFailed = ({ end }: ProcessRecord): boolean => end.kind !== 'returned';
  const staged = trace.processes.filter(({ role }) => role === 'stage');
  if (complaint || staged.every(hasFailed)) return 'bad';
  // One process may be refused while another is not, and that is often just as it should be.
  if (staged.some(hasFailed) || trace.softLimit) return 'plain';
  if (scenario.rule) return 'good';
  const recovery = trace.processes.findLast(({ role }) => role === 'recover');
  const isInDoubt = concurrent || trace.moves.some(({ fault }) => fault);
  return isInDoubt || (recovery && hasFailed(recovery)) ? 'plain' : 'good';
}

export function describeOutcome(run: Run, words: FigureWords): OutcomeWords {
  const { processes, moves, output, softLimit, seed } = run.trace;
  const staged = [...processes.entries()].filter(([, { role }]) => role === 'stage');
  const faults = moves.flatMap((_, at) => describeFault(run, at, words));
  // One in which a fault fell is followed by another.
  const recover = processes.findLastIndex(({ role }) => role === 'recover');
  const printed = output.filter(({ process }) => process === recover).map(({ text }) => text);
  const recovery = processes[recover]?.end;
  const texts = processes.map((_, index) => printedBy(run.trace, index, words));
  const isBeside = (index: number): boolean =>
    processes[index].role === 'stage' && !texts[index].includes('\n');
  const files = describeFiles(run, words);
  return {
    tone: toneOf(run),
    data: words.sentences(files.shown),
    printed: processes.flatMap(({ name, role }, index) => {
      if (role === 'recover' || !texts[index] || isBeside(index)) return [];
      return { name: run.severalProcesses ? name : undefined, text: texts[index] };
    }),
    ends: staged.map(([index, { name, end }]) => ({
      process: index,
      name: staged.length > 1 ? name : undefined,
      sentence: describeEnd(run.trace, index, words),
      said: isBeside(index) ? texts[index] : undefined,
      error: end.kind === 'threw' ? shortened(end.error) : undefined,
      failed: end.kind !== 'returned',
    })),
    facts: words.sentences([
      ...faults,
      ...(seed ? [words.seed(seed)] : []),
      ...describeUnmet(run.trace, words),
      ...(softLimit ? [words.limits[softLimit]] : []),
      ...files.others,
    ]),
    found: (faults.length > 0 && shorten(printed.join('').trim(), LONGEST_MESSAGE)) || undefined,
    foundError: recovery && 'error' in recovery ? shortened(recovery.error) : undefined,
  };
}
