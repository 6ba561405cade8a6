// The cards of a search's outcomes: what each process said, and how the disks differ.

import { excerptsOf } from '../../replay/differences.ts';
import { printable } from '../../replay/printable.ts';
import { shorten } from '../../replay/values.ts';
import type { FoundOutcome } from '../../trace/outcome.ts';
import { parsePlan, seedOf } from '../../trace/plan.ts';
import type { Language } from '../../trace/words.ts';
import { describeCause } from '../words/move-words.ts';
import { errorText } from '../words/problem-words.ts';
import type { Run } from '../state/run.ts';
import { WORDS } from '../words/words.ts';
import { failuresOf, type Failure, type MergedOutcome } from './alike.ts';
import { differ, diskFacts, type Fact } from './disk-facts.ts';
import { SEARCH_WORDS } from './words.ts';

const LONGEST_MESSAGE = 140;

export interface Card {
  outcome: FoundOutcome;
  /** The seed and the faults that lead to it. */
  faults: string[];
  /** The other errors and calls that lead to the same. */
  likewise?: string;
  /** The first is what a person would say: what sets it apart, and of that the recovery's find. */
  facts: Fact[];
}

/** An outcome calls that a kill too. */
function lostPower({ ends, plan }: FoundOutcome, process: number): boolean {
  if (ends[process] !== 'killed') return false;
  const first = parsePlan(plan).find(
    (move) =>
      move.fault?.kind === 'power' || (move.fault?.kind === 'kill' && move.process === process),
  );
  return first?.fault?.kind === 'power';
}

function endOf(
  run: Run,
  outcome: FoundOutcome,
  process: number,
  language: Language,
): string | undefined {
  const error = outcome.errors[process];
  if (outcome.ends[process] === 'stuck' && error?.waitsFor?.length) {
    const { list, itself } = WORDS[language];
    const names = error.waitsFor.map((other) =>
      other === process ? itself : nameOf(run, outcome, other, language),
    );
    return SEARCH_WORDS[language].waitsFor(list(names));
  }
  const word =
    SEARCH_WORDS[language].ends[lostPower(outcome, process) ? 'power' : outcome.ends[process]];
  if (!error) return word || undefined;
  const kind = error.code ?? error.name;
  const said = errorText(error, language);
  const message = said.startsWith(kind) ? said : `${kind}: ${said}`;
  return `${word} ${shorten(message, LONGEST_MESSAGE)}`;
}

/** Errors that read alike are told apart by their lines. */
function endsOf(
  run: Run,
  outcomes: FoundOutcome[],
  process: number,
  language: Language,
): (string | undefined)[] {
  const ends = outcomes.map((outcome) => endOf(run, outcome, process, language));
  const lines = outcomes.map(({ errors }) => errors[process]?.line);
  const linesByEnd = new Map<string | undefined, Set<number | undefined>>();
  ends.forEach((end, index) =>
    linesByEnd.set(end, (linesByEnd.get(end) ?? new Set()).add(lines[index])),
  );
  return ends.map((end, index) => {
    const line = lines[index];
    return line && linesByEnd.get(end)!.size > 1 ? `${end} · ${WORDS[language].line(line)}` : end;
  });
}

function nameOf(
  { spec, trace }: Run,
  { ends }: FoundOutcome,
  process: number,
  language: Language,
): string {
  const words = SEARCH_WORDS[language];
  if (spec.recover && process >= ends.length - 1) return words.recover;
  const known = trace.processes[process];
  return known && known.role !== 'recover' ? known.name : words.process(process);
}

function either(names: string[], { comma, or }: (typeof SEARCH_WORDS)[Language]): string {
  return [names.slice(0, -1).join(comma), names.at(-1)].filter(Boolean).join(or);
}

function likewiseOf(outcome: MergedOutcome, language: Language): string | undefined {
  const own = failuresOf(outcome);
  const others = (part: keyof Failure): string[] => {
    const names = new Set(outcome.alike?.map((failure) => failure[part]));
    for (const failure of own) names.delete(failure[part]);
    return [...names];
  };
  const [codes, ops] = [others('code'), others('op')];
  const words = SEARCH_WORDS[language];
  if (codes.length + ops.length === 0) return undefined;
  return words.likewise(either(codes, words), either(ops, words));
}

export function cardsOf(run: Run, outcomes: MergedOutcome[], language: Language): Card[] {
  const disks = diskFacts(run, outcomes, language);
  const said = outcomes.map(({ output, stderr }) =>
    output.map((text, process) => printable(text + stderr[process])),
  );
  const count = Math.max(0, ...said.map(({ length }) => length));
  const columns = Array.from({ length: count }, (_, process) => {
    const texts = said.map((all) => all[process] ?? '');
    const ends = endsOf(run, outcomes, process, language);
    return { excerpts: excerptsOf(texts), ends, differs: differ(texts) || differ(ends) };
  });
  return outcomes.map((outcome, index) => {
    const faults = parsePlan(outcome.plan).flatMap(({ process, fault }, at, plan) => {
      if (!fault) return [];
      const isNamed = run.severalProcesses && fault.kind !== 'power';
      const who = isNamed ? nameOf(run, outcome, process, language) : undefined;
      return describeCause(plan, at, language, who);
    });
    const seed = seedOf(outcome.plan);
    if (seed) faults.unshift(SEARCH_WORDS[language].seed(seed));
    const processes = said[index].flatMap((printed, process): Fact | [] => {
      const isRecovery = run.spec.recover && process === said[index].length - 1;
      const { excerpts, ends, differs } = columns[process];
      const [name, end] = [nameOf(run, outcome, process, language), ends[index]];
      const whole = excerpts.get(printed)!;
      const text = whole.startsWith(`${name} `) ? whole.slice(name.length + 1) : whole;
      if (!text && !end) return [];
      return { name, process: isRecovery ? undefined : process, text, end, differs };
    });
    const likewise = likewiseOf(outcome, language);
    const recovery = processes.find(({ process }) => process === undefined);
    const facts = [...disks[index], ...processes];
    const ranked = recovery ? [recovery, ...facts] : facts;
    const lead = ranked.find(({ differs }) => differs) ?? ranked[0];
    return { outcome, faults, likewise, facts: lead ? [...new Set([lead, ...facts])] : [] };
  });
}
