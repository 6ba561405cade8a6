// Finds every distinct outcome of a spec within the bounds, each with a short plan.

import { boot } from '../machine/boot.ts';
import { createDisk } from '../machine/disk/disk.ts';
import { isOver, limitError, throwIfRefused } from '../machine/ends.ts';
import { followPlan } from '../machine/follow-plan.ts';
import type { Host } from '../javascript/host/host.ts';
import { loadRule } from '../machine/judge.ts';
import { runToEnd } from '../machine/rules.ts';
import { createWorld, type World } from '../machine/world.ts';
import type { FoundOutcome, Search, SearchOptions, SearchProgress } from '../trace/outcome.ts';
import { planOf, type PlannedMove } from '../trace/plan.ts';
import type { Problem } from '../trace/problem.ts';
import type { Program } from '../javascript/program.ts';
import type { RunSpec } from '../trace/spec.ts';
import { boundsOf, type Bounds } from './choices.ts';
import { KnownDisk } from './known-disk.ts';
import { createLibrary, KnownProcess } from './known-process.ts';
import { COST, createLedger } from './ledger.ts';
import { search, type Quest } from './search.ts';
import { movesOf, shorten } from './shorten.ts';
import { fork, limitMet, outcomeAt, outcomeKeyOf } from './states.ts';

export interface Controls {
  /** Called about every 50 ms, while no process is running. */
  onProgress?(progress: SearchProgress): void | Promise<void>;
  signal?: AbortSignal;
  /** The search gives up as `too_large` past this much work, in the units of `COST`. */
  budget?: number;
}

const BUDGET = 30_000_000;
const MOST_STATES = 3_000_000;
/** The most points of choice in one run. A state is kept for each. */
const MOST_DEPTH = 10_000;
const PAUSE_EVERY_MS = 50;

/** The spec's own plan is ignored. Throws if any run is refused. */
export async function explore(
  program: Program,
  spec: RunSpec,
  options: SearchOptions,
  host: Host,
  { onProgress, signal, budget = BUDGET }: Controls = {},
): Promise<Search> {
  const bounds = boundsOf(options);
  // A process that is kept between events cannot start over when it finds the formatter missing.
  await host.loadFormatter();
  const { image, clock, firstPid } = await boot(program, spec, host);
  const judge =
    options.rule === undefined ? undefined : await loadRule(program, options.rule, host);
  const ledger = createLedger();
  const library = createLibrary(program, host, ledger);
  const machine: Quest['machine'] = {
    stages: spec.stages,
    recover: spec.recover,
    firstPid,
    launch: (identity) => new KnownProcess(library, identity),
  };
  const outcomes = new Map<string, FoundOutcome & { moves: number }>();
  let reason: Search['reason'];
  let limit: Problem | undefined;
  let timed = false;
  let start = startOf();
  let nextPause = 0;

  function startOf(): World {
    const parts = { durability: bounds.faults.includes('power'), inspected: timed };
    return createWorld(
      new KnownDisk({ ledger, parts, states: new Map() }, createDisk(image)),
      clock,
    );
  }

  /** States are merged on the guess that time does not matter. This says that it was wrong. */
  const guessFailed = (): boolean => ledger.timeSeen && !timed;

  async function pause(): Promise<boolean> {
    await onProgress?.({ runs: ledger.runs, outcomes: outcomes.size });
    await host.drain();
    nextPause = performance.now() + PAUSE_EVERY_MS;
    return !signal?.aborted;
  }

  function goOn(states: number, depth: number): boolean | Promise<boolean> {
    if (ledger.work > budget || states > MOST_STATES || depth > MOST_DEPTH) reason ??= 'too_large';
    if (reason || guessFailed()) return false;
    if (performance.now() < nextPause && !signal?.aborted) return true;
    return pause().then((wanted) => wanted || !(reason = 'cancelled'));
  }

  const found: Quest['found'] = (world, trail) => {
    if (guessFailed()) return;
    throwIfRefused(world);
    limit = limitMet(world);
    if (limit) reason = 'limit';
    const key = outcomeKeyOf(world, ledger);
    if (outcomes.has(key)) return;
    ledger.work += COST.outcome + world.moves;
    outcomes.set(key, { ...outcomeAt(world), plan: planOf(movesOf(trail)), moves: world.moves });
  };

  async function leadsTo(plan: PlannedMove[], key: string, moves: number): Promise<boolean> {
    if (guessFailed() || reason === 'limit' || signal?.aborted) return false;
    if (performance.now() > nextPause) await pause();
    const world = fork(start);
    const scheduler = followPlan(plan);
    const isTooLong = (): boolean => world.moves > 2 * moves + 100;
    await runToEnd({ ...machine, scheduler, observer: { steps: () => 0 } }, world, isTooLong);
    if (guessFailed() || world.alive.length > 0 || scheduler.unmet().length > 0) return false;
    return outcomeKeyOf(world, ledger) === key;
  }

  // Runs without a fault come first, so that no plan has a fault that it does not need.
  const rounds: Bounds[] =
    bounds.faults.length > 0 ? [{ ...bounds, faults: [] }, bounds] : [bounds];
  for (const round of rounds) {
    await search({ machine, start, bounds: round, ledger, timed, found, goOn });
    if (!guessFailed()) continue;
    timed = true;
    start = startOf();
    await search({ machine, start, bounds: round, ledger, timed, found, goOn });
  }
  // The limit on steps is one for all the processes of a run, and here each ran by itself.
  const steps = library.mostSteps.reduce((sum, most) => sum + most, 0);
  if (!reason && isOver('steps', steps)) [reason, limit] = ['limit', limitError('steps').problem];

  const listed: FoundOutcome[] = [];
  for (const [key, { moves, ...outcome }] of outcomes) {
    if (reason !== 'too_large') {
      outcome.plan = await shorten(outcome.plan, (plan) => leadsTo(plan, key, moves));
    }
    const complaint = judge?.(outcome);
    listed.push(complaint ? { ...outcome, complaint } : outcome);
  }
  const { askedAlive } = library;
  return {
    complete: !reason,
    reason,
    limit,
    runs: ledger.runs,
    bounds,
    askedAlive,
    outcomes: listed,
  };
}
