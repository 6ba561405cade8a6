// Collects the results of a search: it judges each outcome, and keeps one of each kind with a short plan.

import { softLimitBehind, throwIfRefused } from '../machine/ends.ts';
import type { Judgement } from '../machine/judge.ts';
import type { World } from '../machine/world.ts';
import type { FoundOutcome, Outcome } from '../trace/outcome.ts';
import type { PlannedMove } from '../trace/plan.ts';
import type { Problem } from '../trace/problem.ts';
import type { ProcessRecord } from '../trace/trace.ts';
import type { Cut, Walk } from './branch.ts';
import { noteRead, pathsLeftOpen } from './cuts.ts';
import type { Memory } from './memory.ts';
import { asIfReturned, differences, gistOf, newsAmong, tornIn, type Seeded } from './results.ts';
import { planAlong, shorten } from './shorten.ts';
import { limitMet, outcomeAt } from './states.ts';

export type Judge = (outcome: Outcome) => Judgement | Promise<Judgement>;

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
  add(run: Omit<Walk, 'switches'>, replay?: Replay): Promise<void>;
  /** Lists what the further seeds found, as far as more than names and times are new in it. */
  finish(isTimed: boolean): Promise<void>;
}

/** Past this much text, further results are judged and counted, and only complaints are kept. */
const MOST_LISTED = 5_000_000;
const MOST_COMPLAINTS = 1_000;
/** Later results keep the plan by which they were found, but for the first few complaints. */
const MOST_SHORTENED = 100;
/** Further results that only another seed has shown are passed over. */
const MOST_HELD = 2_000;

interface Result extends Seeded {
  found: FoundOutcome;
  /** Lists it. A result of a further seed waits for that. */
  list?: () => Promise<void>;
  cut?: Cut;
}

/** With `isJudged`, a rule or a recovery says what became of the files. */
export function createFindings(memory: Memory, isJudged: boolean, judge?: Judge): Findings {
  /** By the number of their gist. Those that are only counted have no entry of their own. */
  const results = new Map<number, Result | undefined>();
  const judgements = new Map<number, Judgement>();
  const complaints = new Set<number>();
  let [textLength, held] = [0, 0];

  async function judgementOf(outcome: Outcome, { left }: World): Promise<Judgement> {
    if (!judge) return isJudged ? { paths: [] } : {};
    const told = memory.numberOfAll(outcome.output, outcome.stderr, outcome.ends, outcome.errors);
    // A rule that looked at no file says the same of every disk.
    if (judgements.has(told)) return judgements.get(told)!;
    const withDisk = memory.numberOfAll(told, memory.numberOf(left!.current().contents()));
    const judgement = judgements.get(withDisk) ?? (await judge(outcome));
    judgements.set(judgement.paths?.length === 0 ? told : withDisk, judgement);
    return judgement;
  }

  async function list(
    result: Result,
    { world, trail }: Omit<Walk, 'switches'>,
    replay?: Replay,
  ): Promise<boolean> {
    const { complaint } = result.found;
    findings.count++;
    const rank = complaint ? findings.complaints++ : findings.listed.length;
    const isKept = complaint ? rank < MOST_COMPLAINTS : rank === 0 || textLength < MOST_LISTED;
    if (!isKept && !findings.limit) return false;
    const text = JSON.stringify(outcomeAt(world));
    textLength += text.length;
    const works = async (moves: PlannedMove[]): Promise<boolean> => {
      const ended = await replay!(moves);
      return ended !== undefined && JSON.stringify(outcomeAt(ended)) === text;
    };
    const plan = planAlong(trail, world.seed);
    result.found.plan =
      replay && rank < MOST_SHORTENED && !findings.limit ? await shorten(plan, works) : plan;
    findings.listed.push(result.found);
    return true;
  }

  function noteVarying({ found }: Result, paths: string[]): void {
    const varies = new Set([...(found.varies ?? []), ...paths]);
    if (varies.size > (found.varies?.length ?? 0)) found.varies = [...varies].sort();
  }

  const findings: Findings = {
    listed: [],
    count: 0,
    complaints: 0,
    returned: new Set(),
    async add(run, replay) {
      const { world, aftermath } = run;
      throwIfRefused(world);
      for (const { role, end } of world.processes) {
        if (world.faults === 0 && end!.kind === 'returned') findings.returned.add(role);
      }
      const outcome = outcomeAt(world);
      // A run that was cut off has no result to judge.
      const cutOff = limitMet(world);
      const judged = cutOff ? {} : await judgementOf(outcome, world);
      if (aftermath) noteRead(aftermath, world.left!.current().footprintOfContents(judged.paths));
      findings.limit = cutOff ?? softLimitBehind(world, judged.complaint);
      const complaint = findings.limit ? undefined : judged.complaint;
      const torn = isJudged ? [] : tornIn(world, aftermath);
      const gist = gistOf(outcome, isJudged, complaint, torn);
      const ifReturned =
        isJudged && memory.numberOfAll(gistOf(asIfReturned(outcome), true, complaint));
      const key =
        ifReturned && results.has(ifReturned) && !results.get(ifReturned)?.list
          ? ifReturned
          : memory.numberOfAll(gist);
      const known = results.get(key);
      if (known && known.seed !== world.seed) known.recurs = true;
      // What seed 0 shows needs no seed in its plan.
      if (results.has(key) && !(known?.list && world.seed === 0)) {
        return known?.seed === world.seed
          ? noteVarying(known, differences(known.found, outcome))
          : undefined;
      }

      const found: FoundOutcome = { ...outcome, plan: '' };
      if (complaint) found.complaint = complaint;
      if (torn.length > 0) found.torn = torn;
      const result: Result = {
        gist,
        seed: world.seed,
        recurs: known?.recurs,
        found,
        cut: isJudged ? aftermath?.cut : undefined,
      };
      const isNews = complaint && complaints.size < complaints.add(memory.numberOf(complaint)).size;
      if (world.seed === 0 || isNews || findings.limit) {
        results.set(key, (await list(result, run, replay)) ? result : undefined);
      } else if (held++ < MOST_HELD) {
        results.set(key, { ...result, list: async () => void (await list(result, run, replay)) });
      }
    },
    async finish(isTimed) {
      const all = [...results.values()].filter((result) => result !== undefined);
      for (const result of all) if (result.cut) noteVarying(result, pathsLeftOpen(result.cut));
      if (held === 0) return;
      const [sampled, known] = [all.filter(({ list }) => list), all.filter(({ list }) => !list)];
      for (const { list } of newsAmong(sampled, known, isTimed)) await list!();
    },
  };
  return findings;
}
