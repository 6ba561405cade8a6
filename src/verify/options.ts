// The options of `verify`, and what is said of those that it cannot use.

import * as v from 'valibot';
import { LIMITS } from '../trace/limits.ts';
import { FAULT_KINDS, type FaultKind } from '../trace/faults.ts';
import { MOST_FAULTS, type Outcome } from '../trace/outcome.ts';
import type { Words } from '../trace/words.ts';

/** Paths are from the working folder. */
export interface VerifyOptions {
  /** Those of a list run at once. */
  file: string | readonly string[];
  /** `process.argv` from index 2. */
  args?: readonly string[];
  /** The whole environment, also of `setup` and `recover`. */
  env?: Readonly<Record<string, string>>;
  /** The text of standard input. */
  stdin?: string;
  /** Put on the disk, although their names start with a dot or they are outside the project. */
  include?: readonly string[];
  /** Runs first. What it writes is durable. */
  setup?: string;
  /** Runs last, as the next start of the program would. */
  recover?: string;
  /** How many run each file. Without `args`, each has its index in `process.argv[2]`. */
  processes?: number;
  faults?: readonly FaultKind[];
  maxFaults?: number;
  wakeups?: number;
  /** Further seeds to try, if the program looks at what is left to chance. */
  seeds?: number;
  /** How much processor time the search may take. Default: 60. */
  seconds?: number;
  /** Returns a complaint, or nothing if the outcome is fine. To throw is to complain. */
  rule(outcome: Outcome): Words | void | Promise<Words | void>;
}

function wholeNumber(least: number, most = Infinity): v.GenericSchema<number | undefined> {
  return v.optional(v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most)));
}

const optionsSchema = v.strictObject({
  file: v.union([v.string(), v.pipe(v.array(v.string()), v.nonEmpty())]),
  args: v.optional(v.array(v.string())),
  env: v.optional(v.record(v.pipe(v.string(), v.regex(/^[^=]+$/)), v.string())),
  stdin: v.optional(v.string()),
  include: v.optional(v.array(v.string())),
  setup: v.optional(v.string()),
  recover: v.optional(v.string()),
  processes: wholeNumber(1, LIMITS.processes),
  faults: v.optional(v.array(v.picklist(FAULT_KINDS))),
  maxFaults: wholeNumber(0, MOST_FAULTS),
  wakeups: wholeNumber(0),
  seeds: wholeNumber(0),
  seconds: v.optional(v.pipe(v.number(), v.minValue(0))),
  rule: v.function(),
});

function describeIssue(issue: v.BaseIssue<unknown>): string {
  const name = v.getDotPath(issue)?.split('.')[0];
  if (!name) return 'verify takes one object, such as { file, rule }.';
  if (!Object.hasOwn(optionsSchema.entries, name)) {
    return `verify has no option ${name}. It has ${Object.keys(optionsSchema.entries).join(', ')}.`;
  }
  if (issue.type === 'strict_object') return `verify needs the option ${name}.`;
  return `verify cannot use the option ${name}. ${issue.message}.`;
}

/** Throws a TypeError that names each mistake. */
export function checkOptions(given: VerifyOptions): VerifyOptions {
  const { success, output, issues } = v.safeParse(optionsSchema, given);
  if (!success) throw new TypeError(issues.map(describeIssue).join('\n'));
  if (output.maxFaults && !output.faults?.length) {
    throw new TypeError('maxFaults needs faults, which names the kinds of fault to try.');
  }
  return given;
}
