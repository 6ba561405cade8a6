// Finds the results of a spec within the bounds, and stops when its time or room is up.

import { boot } from '../machine/boot.ts';
import { diskDevice } from '../machine/devices/disk.ts';
import { createDisk } from '../machine/disk/disk.ts';
import { followPlan } from '../machine/follow-plan.ts';
import { forkWorld } from '../machine/fork.ts';
import { Histories } from '../machine/history.ts';
import { loadRule } from '../machine/judge.ts';
import { proceed } from '../machine/proceed.ts';
import type { Runtime } from '../machine/runtime.ts';
import { createWorld, isFinished, type Scheduler, type World } from '../machine/world.ts';
import {
  CHANCES,
  DEFAULT_SECONDS,
  DEFAULT_SEEDS,
  type Chance,
  type Covered,
} from '../trace/outcome.ts';
import type { Search, SearchOptions, SearchProgress } from '../trace/outcome.ts';
import type { PlannedMove } from '../trace/plan.ts';
import type { RunSpec } from '../trace/spec.ts';
import { boundsOf } from './choices.ts';
import { createFindings, type Judge, type Replay } from './findings.ts';
import { createLikenesses } from './likenesses.ts';
import { createMemory } from './memory.ts';
import { seesTime, type Pass } from './passes.ts';
import { createSeeds } from './seeds.ts';
import { createKeys } from './states.ts';
import type { Program } from './walker.ts';

export interface Controls {
  /** Called about every 50 ms, while no process is running. */
  onProgress?(progress: SearchProgress): void | Promise<void>;
  signal?: AbortSignal;
  heartbeat?: () => void;
  /** In place of the rule in the options. */
  judge?: Judge;
  /** The clock that `seconds` go by, in milliseconds. By default it is the time of day. */
  now?(): number;
  /** How many bytes of memory the host has measured. Without it the search goes by an estimate. */
  memoryUsed?(): number;
}

const REPORT_EVERY_MS = 50;
/** Putting a run aside can cost running its processes again, so one is left alone for this long. */
const LONGEST_WALK_MS = 500;
const MOST_BYTES = 450_000_000;
const HISTORY_BYTES = 700;
/** To start a process costs about as much as this many moves. */
const MOVES_PER_START = 20;

/** The spec's own plan is ignored. Throws if any run is refused. */
export async function explore(
  runtime: Runtime,
  spec: RunSpec,
  options: SearchOptions,
  { onProgress, signal, heartbeat, now = () => performance.now(), ...controls }: Controls = {},
): Promise<Search> {
  const bounds = boundsOf(options);
  const { image, clock, firstPid } = await boot(runtime, spec, heartbeat);
  const { rule, seconds = DEFAULT_SECONDS } = options;
  const judge =
    rule === undefined ? controls.judge : await loadRule(runtime, rule, heartbeat, spec.project);
  const memory = createMemory();
  const histories = new Histories(runtime, { heartbeat, numberOf: memory.numberOf });
  const program = { stages: spec.stages, recover: spec.recover, firstPid, histories };
  const isJudged = Boolean(judge ?? spec.recover);
  const findings = createFindings(memory, isJudged, judge);
  const likenesses = createLikenesses(memory, histories);
  const looks = new Set<Chance>();

  const allowed = seconds * 1000;
  const deadline = now() + allowed;
  let [yieldAt, reportAt, asked] = [0, 0, 0];
  // Reading the clock costs more than a move.
  const mustYield = (): boolean => ++asked % 64 === 0 && now() > yieldAt;
  const setup = {
    runtime,
    program,
    image,
    clock,
    bounds,
    memory,
    likenesses,
    looks,
    isJudged,
    mustYield,
  };
  const seeds = createSeeds(
    { ...setup, keys: createKeys(memory, likenesses) },
    options.seeds ?? DEFAULT_SEEDS,
  );

  /** A run that met a limit was not tried to its end, and a merge counts only once it is checked. */
  function covered(): Covered[] {
    const holds = !findings.limit && likenesses.isChecked();
    return seeds.main.tried().covered.map((switches) => (holds ? switches : -1));
  }

  let reported = 0;
  let measured = 0;
  async function report(): Promise<void> {
    const found = findings.listed.slice(reported);
    reported = findings.listed.length;
    await onProgress?.({
      runs: histories.starts,
      outcomes: findings.count,
      covered: covered(),
      found,
    });
    // Lets a request to stop come in.
    await new Promise((resolve) => setTimeout(resolve));
    measured = controls.memoryUsed?.() ?? memory.bytes + histories.count * HISTORY_BYTES;
    reportAt = now() + REPORT_EVERY_MS;
  }

  /** A plan that takes much longer than the run that it stands for is given up. */
  function replayIn(pass: Pass, { moves }: World): Replay {
    const isLate = (world: World): boolean =>
      world.moves > 2 * moves + 100 || (world.moves % 64 === 0 && now() > deadline);
    return async (plan) => {
      const world = await runPlan(program, forkWorld(pass.start), plan, isLate);
      return pass.isVoid() ? undefined : world;
    };
  }

  /** Gives the reason if it stops before it is done. */
  async function search(): Promise<Pick<Search, 'reason' | 'ranOutOf'>> {
    for (let next = seeds.next(); next || !likenesses.isChecked(); next = seeds.next()) {
      const began = now();
      if (began > reportAt) await report();
      if (signal?.aborted) return { reason: 'cancelled' };
      if (began >= deadline) return { reason: 'too_large', ranOutOf: 'time' };
      if (measured > MOST_BYTES) return { reason: 'too_large', ranOutOf: 'memory' };

      yieldAt = Math.min(deadline, began + LONGEST_WALK_MS);
      if (!next) {
        await likenesses.check(() => now() > Math.min(yieldAt, reportAt));
        continue;
      }
      const { passes, pass, faults } = next;
      const work = (): number => pass.searcher.moves + histories.starts * MOVES_PER_START;
      const before = work();
      const ended = await pass.searcher.follow(faults);
      passes.spend(faults, work() - before);
      if (ended && !pass.isVoid()) await findings.add(ended, replayIn(pass, ended.world));
      if (findings.limit) return { reason: 'limit' };
      if (findings.complaints > 0 && options.stopAtComplaint) return { reason: 'complaint' };
    }
    return {};
  }

  let stop = await search();
  const isLate = (): boolean => now() > deadline + allowed / 4;
  if (stop.ranOutOf === 'time') await likenesses.check(isLate);
  // With thousands of calls or timers pending, listing the choices can outlast a whole plain run.
  if (stop.reason === 'too_large' && findings.count === 0) {
    const start = createWorld({
      disk: diskDevice(createDisk(image)),
      clock,
      devices: runtime.devices?.(),
    });
    const world = await runPlan(program, start, [], isLate);
    if (world) await findings.add({ world });
    if (findings.limit) stop = { reason: 'limit' };
  }
  await findings.finish(seesTime(looks));

  const { listed, count, limit, returned } = findings;
  const roles = spec.recover ? (['stage', 'recover'] as const) : (['stage'] as const);
  return {
    complete: !stop.reason,
    ...stop,
    limit,
    neverReturns: stop.reason ? undefined : roles.find((role) => !returned.has(role)),
    runs: histories.starts,
    bounds,
    ...seeds.main.tried(),
    covered: covered(),
    foldsLoops: likenesses.folding === 'made',
    sampled: CHANCES.filter((chance) => looks.has(chance)),
    seeds: 1 + seeds.sampled,
    unvaried: runtime.unvaried ?? [],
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
