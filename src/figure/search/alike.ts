// Makes one of the outcomes that differ only in which injected error they quote.

import type { FoundOutcome } from '../../trace/outcome.ts';
import { parsePlan } from '../../trace/plan.ts';
import { ERRORS } from '../../trace/system-errors.ts';

export interface Failure {
  op: string;
  code: string;
}

export interface MergedOutcome extends FoundOutcome {
  /** The calls that were made to fail in the other outcomes that it stands for. */
  alike?: Failure[];
}

/** The call and the paths that Node and Python add to a system error's message. */
const SUBJECT = "(?:, [a-z]+)?(?::? '[^']*'(?: -> '[^']*')?)?";

/** How a program can quote that error. Python's words begin with a capital, and spell out "i/o". */
function quotationOf(code: string): RegExp {
  const [errno, words] = ERRORS[code];
  const meaning = words.replace('i/o', '(?:i/o|input/output)');
  const message = `(?:${code}: |\\[Errno ${errno}\\] )?${meaning}${SUBJECT}`;
  return new RegExp(`${message}|\\b${code}\\b|errno: -${errno}\\b`, 'gi');
}

export function failuresOf({ plan }: FoundOutcome): Failure[] {
  return parsePlan(plan).flatMap(({ op, fault }) => {
    if (fault?.kind === 'short') return { op, code: 'ENOSPC' };
    return fault?.kind === 'error' ? { op, code: fault.code } : [];
  });
}

/** A search reports its outcomes many times over, and each can hold a whole disk. */
const gists = new WeakMap<FoundOutcome, string>();

/** All of an outcome but its plan, and its quotations of the errors that the plan injected. */
function gistOf(outcome: FoundOutcome): string {
  if (!gists.has(outcome)) {
    const quotations = failuresOf(outcome).map(({ code }) => quotationOf(code));
    const blank = (text: string, quotation: RegExp): string =>
      // Python has a class of its own for one of the three.
      text.replace(quotation, '\uffff').replaceAll('PermissionError', 'OSError');
    const gist = JSON.stringify(
      { ...outcome, plan: undefined, varies: undefined },
      (_, value: unknown) => (typeof value === 'string' ? quotations.reduce(blank, value) : value),
    );
    gists.set(outcome, gist);
  }
  return gists.get(outcome)!;
}

/** The first of each kind stands for the rest, so a card stays as it is while more are found. */
export function mergeAlike(outcomes: FoundOutcome[]): MergedOutcome[] {
  const merged = new Map<string, MergedOutcome>();
  for (const outcome of outcomes) {
    const first = merged.get(gistOf(outcome));
    if (first) {
      (first.alike ??= []).push(...failuresOf(outcome));
      if (outcome.varies) first.varies = [...(first.varies ?? []), ...outcome.varies];
    } else merged.set(gistOf(outcome), { ...outcome });
  }
  return [...merged.values()];
}
