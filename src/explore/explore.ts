// Finds the distinct outcomes of a spec within the bounds, and stops when its time or room is up.

import { boot } from '../machine/boot.ts';
import { createDisk } from '../machine/disk/disk.ts';
import { followPlan } from '../machine/follow-plan.ts';
import { Histories } from '../machine/history.ts';
import { loadRule } from '../machine/judge.ts';
import { proceed } from '../machine/proceed.ts';
import type { Runtime } from '../machine/runtime.ts';
import { createWorld, isFinished, type Scheduler, type World } from '../machine/world.ts';
import type { Search, SearchOptions, SearchProgress } from '../trace/outcome.ts';
import { DEFAULT_SECONDS } from '../trace/outcome.ts';
import type { PlannedMove } from '../trace/plan.ts';
import type { RunSpec } from '../trace/spec.ts';
import { boundsOf } from './choices.ts';
import { createFindings, type Judge, type Replay } from './findings.ts';
import { createMemory } from './memory.ts';
import { createPasses, type Pass } from './passes.ts';
import type { Program } from './search.ts';
import { fork } from './states.ts';

export interface Controls {
  /** Called about every 50 ms, while no process is running. */
  onProgress?(progress: SearchProgress): void | Promise<void>;
  signal?: AbortSignal;
  heartbeat?: () => void;
  /** In place of the rule in the options. */
  judge?: Judge;
}

const REPORT_EVERY_MS = 50;
/** Putting a run aside can cost running its processes again, so one is left alone for this long. */
const LONGEST_WALK_MS = 500;
/** The disks that it keeps come on top of this. */
const MOST_BYTES = 450_000_000;
const HISTORY_BYTES = 600;

/** The spec's own plan is ignored. Throws if any run is refused. */
export async function explore(
  runtime: Runtime,
  spec: RunSpec,
  options: SearchOptions,
  { onProgress, signal, heartbeat, ...controls }: Controls = {},
): Promise<Search> {
  const bounds = boundsOf(options);
  const { image, clock, firstPid } = await boot(runtime, spec, heartbeat);
  const { rule, seconds = DEFAULT_SECONDS } = options;
  const judge =
    rule === undefined ? controls.judge : await loadRule(runtime, rule, heartbeat, spec.project);
  const memory = createMemory();
  const histories = new Histories(runtime, { heartbeat, numberOf: memory.numberOf });
  const program = { stages: spec.stages, recover: spec.recover, firstPid, histories };
  const findings = createFindings(memory, judge);

  const allowed = seconds * 1000;
  const deadline = performance.now() + allowed;
  let yieldAt = 0;
  const mustYield = (): boolean => performance.now() > yieldAt;
  const passes = createPasses({ program, image, clock, bounds, memory, allowed, mustYield });

  let reported = 0;
  let reportAt = 0;
  async function report(): Promise<void> {
    const found = findings.listed.slice(reported);
    reported = findings.listed.length;
    const { covered } = passes.tried();
    await onProgress?.({ runs: histories.starts, outcomes: findings.count, covered, found });
    // Lets a request to stop come in.
    await new Promise((resolve) => setTimeout(resolve));
    reportAt = performance.now() + REPORT_EVERY_MS;
  }

  /** A plan that takes much longer than the run that it stands for is given up. */
  function replayIn(pass: Pass, { moves }: World): Replay {
    const isLate = (world: World): boolean =>
      world.moves > 2 * moves + 100 || performance.now() > deadline;
    return async (plan) => {
      const world = await runPlan(program, fork(pass.start), plan, isLate);
      return pass.isVoid() ? undefined : world;
    };
  }

  /** Gives the reason if it stops before it is done. */
  async function search(): Promise<Search['reason']> {
    for (let next = passes.next(); next; next = passes.next()) {
      const { pass, faults } = next;
      if (performance.now() > reportAt) await report();
      if (signal?.aborted) return 'cancelled';
      const began = performance.now();
      const isFull = memory.bytes + histories.count * HISTORY_BYTES > MOST_BYTES;
      if (began > deadline || isFull) return 'too_large';

      yieldAt = Math.min(deadline, began + LONGEST_WALK_MS);
      const ended = await pass.searcher.follow(faults);
      if (ended && !pass.isVoid()) await findings.add(ended, replayIn(pass, ended.world));
      passes.spend(faults, performance.now() - began);
      if (findings.limit) return 'limit';
      if (findings.complaints > 0 && options.stopAtComplaint) return 'complaint';
    }
  }

  let reason = await search();
  // With thousands of calls or timers pending, listing the choices can outlast a whole plain run.
  if (reason === 'too_large' && findings.count === 0) {
    const isLate = (): boolean => performance.now() > deadline + allowed / 4;
    const world = await runPlan(program, createWorld(createDisk(image), clock), [], isLate);
    if (world) await findings.add({ world });
    if (findings.limit) reason = 'limit';
  }

  const { listed, count, limit, returned } = findings;
  const roles = spec.recover ? (['stage', 'recover'] as const) : (['stage'] as const);
  const { covered, ...tried } = passes.tried();
  return {
    complete: !reason,
    reason,
    limit,
    neverReturns: reason ? undefined : roles.find((role) => !returned.has(role)),
    runs: histories.starts,
    bounds,
    // A run that met a limit was not tried to its end.
    covered: limit ? covered.map(() => -1) : covered,
    ...tried,
    outcomes: listed,
    unlisted: count - listed.length,
  };
}

/** Gives the world if the run came to its end, and made each move of the plan, before it `isLate`. */
async function runPlan(
  program: Program,
  world: World,
  plan: PlannedMove[],
  isLate: (world: World) => boolean,
): Promise<World | undefined> {
  const follower = followPlan(plan, program.recover !== undefined);
  const scheduler: Scheduler = (now) => (isLate(now) ? undefined : follower.scheduler(now));
  await proceed({ ...program, scheduler, observer: {} }, world);
  return isFinished(world) && follower.unmet().length === 0 ? world : undefined;
}
