// Finds the distinct outcomes of a spec within the bounds, each with a short plan.

import { boot } from '../machine/boot.ts';
import { createDisk } from '../machine/disk/disk.ts';
import { throwIfRefused } from '../machine/ends.ts';
import { followPlan } from '../machine/follow-plan.ts';
import { Histories } from '../machine/history.ts';
import { loadRule } from '../machine/judge.ts';
import { proceed } from '../machine/proceed.ts';
import type { Runtime } from '../machine/runtime.ts';
import { createWorld, isFinished, type Scheduler, type World } from '../machine/world.ts';
import type { Covered, FoundOutcome, Outcome, Search, SearchOptions } from '../trace/outcome.ts';
import { DEFAULT_SECONDS, type SearchProgress } from '../trace/outcome.ts';
import type { PlannedMove } from '../trace/plan.ts';
import type { Problem } from '../trace/problem.ts';
import type { RunSpec } from '../trace/spec.ts';
import type { Words } from '../trace/words.ts';
import { boundsOf } from './choices.ts';
import { startingDisk } from './disk-states.ts';
import type { Trail } from './frontier.ts';
import { createMemory } from './memory.ts';
import { createSearcher, type Searcher } from './search.ts';
import { planAlong, shorten } from './shorten.ts';
import { fork, limitMet, outcomeAt } from './states.ts';

export interface Controls {
  /** Called about every 50 ms, while no process is running. */
  onProgress?(progress: SearchProgress): void | Promise<void>;
  signal?: AbortSignal;
  heartbeat?: () => void;
  /** In place of the rule in the options. */
  judge?: (outcome: Outcome) => Promise<Words | undefined>;
}

const REPORT_EVERY_MS = 50;
/** The disks that it keeps come on top of this. */
const MOST_BYTES = 450_000_000;
const HISTORY_BYTES = 600;
/** Past this much text, further outcomes are judged and counted, and only complaints are kept. */
const MOST_LISTED = 5_000_000;
const MOST_COMPLAINTS = 1_000;
/** Later outcomes keep the plan by which they were found, but for the first few complaints. */
const MOST_SHORTENED = 100;

/** The spec's own plan is ignored. Throws if any run is refused. */
export async function explore(
  runtime: Runtime,
  spec: RunSpec,
  options: SearchOptions,
  { onProgress, signal, heartbeat, ...controls }: Controls = {},
): Promise<Search> {
  const bounds = boundsOf(options);
  const { image, clock, firstPid } = await boot(runtime, spec, heartbeat);
  const { rule } = options;
  const judge = rule === undefined ? controls.judge : await loadRule(runtime, rule, heartbeat);
  const memory = createMemory();
  const histories = new Histories(runtime, { heartbeat, numberOf: memory.numberOf });
  const machine = { stages: spec.stages, recover: spec.recover, firstPid, histories };
  const allowed = (options.seconds ?? DEFAULT_SECONDS) * 1000;
  const deadline = performance.now() + allowed;
  /** The time spent on runs with each number of faults. */
  const spent = Array<number>(bounds.maxFaults + 1).fill(0);
  const share = allowed / (2 * spent.length);
  const keys = new Set<number>();
  const outcomes: FoundOutcome[] = [];
  const tally = { text: 0, complaints: 0, reported: 0 };
  let reason: Search['reason'];
  let limit: Problem | undefined;
  let nextReport = 0;
  let yieldAt = 0;

  // States are merged on the guess that time does not matter, until a program shows that it does.
  let timed = false;
  let guessFailed = false;
  // Runs with no faults come first, in a pass of their own: far more can be merged and left out there.
  let pass = { ...bounds, maxFaults: 0 };
  let faultless: Covered = -1;
  let start: World;
  let searcher = restart();

  function restart(): Searcher {
    timed ||= guessFailed;
    guessFailed = false;
    const onTimeRead = (): void => void (guessFailed = !timed);
    const durability = pass.maxFaults > 0 && pass.faults.includes('power');
    const parts = { durability, inspected: timed };
    const disk = startingDisk(createDisk(image), { memory, parts, onInspected: onTimeRead });
    start = createWorld(disk, clock);
    const mustYield = (): boolean => guessFailed || performance.now() > yieldAt;
    return createSearcher({
      machine,
      start,
      bounds: pass,
      memory,
      timed,
      onClockRead: onTimeRead,
      mustYield,
    });
  }

  /** True if the run came to its end, and made each move of the plan, before it `isLate`. */
  async function runs(world: World, plan: PlannedMove[], isLate: () => boolean): Promise<boolean> {
    const follower = followPlan(plan, spec.recover !== undefined);
    const scheduler: Scheduler = (now) => (isLate() ? undefined : follower.scheduler(now));
    await proceed({ ...machine, scheduler, observer: {} }, world);
    return isFinished(world) && follower.unmet().length === 0;
  }

  async function leadsTo(plan: PlannedMove[], text: string, moves: number): Promise<boolean> {
    const world = fork(start);
    const isLate = (): boolean => world.moves > 2 * moves + 100 || performance.now() > deadline;
    if (!(await runs(world, plan, isLate)) || guessFailed) return false;
    return JSON.stringify(outcomeAt(world)) === text;
  }

  async function note(world: World, trail?: Trail): Promise<void> {
    throwIfRefused(world);
    limit = limitMet(world);
    if (limit) reason = 'limit';
    const outcome = outcomeAt(world);
    const text = JSON.stringify(outcome);
    const key = memory.numberOfText(text);
    if (keys.has(key)) return;
    keys.add(key);
    // A run that was cut off has no result to judge.
    const complaint = limit ? undefined : await judge?.(outcome);
    const rank = complaint ? tally.complaints++ : outcomes.length;
    tally.text += text.length;
    if (complaint && options.stopAtComplaint) reason = 'complaint';
    const isKept = complaint ? rank < MOST_COMPLAINTS : rank === 0 || tally.text < MOST_LISTED;
    if (!isKept && !limit) return;
    let plan = planAlong(trail);
    if (rank < MOST_SHORTENED && !limit) {
      plan = await shorten(plan, (words) => leadsTo(words, text, world.moves));
    }
    outcomes.push(complaint ? { ...outcome, plan, complaint } : { ...outcome, plan });
  }

  /** The fewest faults first, but each number gets a share of the time before any gets more. */
  function nextFaults(): number | undefined {
    if (pass.maxFaults < bounds.maxFaults && (spent[0] > share || !searcher.frontier.has(0))) {
      [faultless] = searcher.frontier.covered();
      pass = bounds;
      searcher = restart();
      spent[0] = 0;
    }
    const open = [...spent.keys()].filter((faults) => searcher.frontier.has(faults));
    return (
      open.find((faults) => spent[faults] < share) ?? open.sort((a, b) => spent[a] - spent[b])[0]
    );
  }

  function covered(): Covered[] {
    const now = searcher.frontier.covered();
    if (faultless === 'all' || (now[0] !== 'all' && now[0] < faultless)) now[0] = faultless;
    // A run that met a limit was not tried to its end.
    return spent.map((_, faults) => (limit ? -1 : (now[faults] ?? -1)));
  }

  async function report(): Promise<void> {
    const found = outcomes.slice(tally.reported);
    tally.reported = outcomes.length;
    await onProgress?.({ runs: histories.starts, outcomes: keys.size, covered: covered(), found });
    // Lets a request to stop come in.
    await new Promise((resolve) => setTimeout(resolve));
    nextReport = performance.now() + REPORT_EVERY_MS;
  }

  for (let faults = nextFaults(); faults !== undefined && !reason; faults = nextFaults()) {
    if (performance.now() > nextReport) await report();
    const began = performance.now();
    const isFull = memory.bytes + histories.count * HISTORY_BYTES > MOST_BYTES;
    if (signal?.aborted) reason = 'cancelled';
    else if (began > deadline || isFull) reason = 'too_large';
    if (reason) break;
    // Putting a run aside can cost running its processes again, so a long one is left alone longer.
    yieldAt = Math.min(deadline, began + 10 * REPORT_EVERY_MS);
    const ended = await searcher.follow(faults);
    if (ended && !guessFailed) await note(ended.world, ended.trail);
    if (guessFailed) searcher = restart();
    spent[faults] += performance.now() - began;
  }
  // With thousands of calls or timers pending, listing the choices can outlast a whole plain run.
  if (reason === 'too_large' && keys.size === 0) {
    const world = createWorld(createDisk(image), clock);
    if (await runs(world, [], () => performance.now() > deadline + allowed / 4)) await note(world);
  }

  return {
    complete: !reason,
    reason,
    limit,
    runs: histories.starts,
    bounds,
    covered: covered(),
    triedEveryCut: searcher.triedEveryCut,
    outcomes,
    unlisted: keys.size - outcomes.length,
  };
}
