// Collects the distinct outcomes of a search: it judges each, and keeps it with a short plan.

import { softLimitBehind, throwIfRefused } from '../machine/ends.ts';
import type { World } from '../machine/world.ts';
import type { FoundOutcome, Outcome } from '../trace/outcome.ts';
import type { PlannedMove } from '../trace/plan.ts';
import type { Problem } from '../trace/problem.ts';
import type { ProcessRecord } from '../trace/trace.ts';
import type { Words } from '../trace/words.ts';
import type { Memory } from './memory.ts';
import type { Walk } from './search.ts';
import { planAlong, shorten } from './shorten.ts';
import { limitMet, outcomeAt } from './states.ts';

export type Judge = (outcome: Outcome) => Words | undefined | Promise<Words | undefined>;

/** Runs a plan. Gives nothing if that run does not end as planned. */
export type Replay = (plan: PlannedMove[]) => Promise<World | undefined>;

export interface Findings {
  listed: FoundOutcome[];
  /** How many there are, listed or not, and how many of them break the rule. */
  count: number;
  complaints: number;
  /** Set once a run has met one. */
  limit?: Problem;
  /** The roles of the processes that returned in a run without a fault. */
  returned: Set<ProcessRecord['role']>;
  /** Takes a run that has ended. Throws if it was refused. */
  add(run: Pick<Walk, 'world' | 'trail'>, replay?: Replay): Promise<void>;
}

/** Past this much text, further outcomes are judged and counted, and only complaints are kept. */
const MOST_LISTED = 5_000_000;
const MOST_COMPLAINTS = 1_000;
/** Later outcomes keep the plan by which they were found, but for the first few complaints. */
const MOST_SHORTENED = 100;

export function createFindings(memory: Memory, judge?: Judge): Findings {
  const keys = new Set<number>();
  let textLength = 0;

  const findings: Findings = {
    listed: [],
    count: 0,
    complaints: 0,
    returned: new Set(),
    async add({ world, trail }, replay) {
      throwIfRefused(world);
      for (const { role, end } of world.processes) {
        if (world.faults === 0 && end!.kind === 'returned') findings.returned.add(role);
      }
      const outcome = outcomeAt(world);
      const text = JSON.stringify(outcome);
      const key = memory.numberOfText(text);
      if (keys.has(key)) return;
      findings.count = keys.add(key).size;
      textLength += text.length;
      // A run that was cut off has no result to judge.
      const cutOff = limitMet(world);
      const judged = cutOff ? undefined : await judge?.(outcome);
      const limit = (findings.limit = cutOff ?? softLimitBehind(world, judged));
      const complaint = limit ? undefined : judged;
      const rank = complaint ? findings.complaints++ : findings.listed.length;
      const isKept = complaint ? rank < MOST_COMPLAINTS : rank === 0 || textLength < MOST_LISTED;
      if (!isKept && !limit) return;
      let plan = planAlong(trail);
      if (replay && rank < MOST_SHORTENED && !limit) {
        plan = await shorten(plan, async (moves) => {
          const ended = await replay(moves);
          return ended !== undefined && JSON.stringify(outcomeAt(ended)) === text;
        });
      }
      findings.listed.push(complaint ? { ...outcome, plan, complaint } : { ...outcome, plan });
    },
  };
  return findings;
}
