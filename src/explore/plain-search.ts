// Runs every schedule from its start, one after another. It merges no states and leaves out no
// choice, so it is far too slow to use. It is what `explore` is tested and measured against.

import { boot } from '../machine/boot.ts';
import { createDisk } from '../machine/disk/disk.ts';
import { throwIfRefused } from '../machine/ends.ts';
import { Histories } from '../machine/history.ts';
import { proceed } from '../machine/proceed.ts';
import type { Runtime } from '../machine/runtime.ts';
import { createWorld, isFinished, type Scheduler } from '../machine/world.ts';
import type { Outcome, SearchOptions } from '../trace/outcome.ts';
import type { RunSpec } from '../trace/spec.ts';
import { boundsOf, faultChoices, plainChoices } from './choices.ts';
import { createMemory } from './memory.ts';
import { outcomeAt } from './states.ts';

export interface PlainSearch {
  /** False if it stopped at `mostRuns`. */
  complete: boolean;
  runs: number;
  outcomes: Outcome[];
}

export async function plainSearch(
  runtime: Runtime,
  spec: RunSpec,
  options: SearchOptions,
  mostRuns = Infinity,
): Promise<PlainSearch> {
  const bounds = boundsOf(options);
  const { image, clock, firstPid } = await boot(runtime, spec);
  const { stages, recover } = spec;
  const outcomes = new Map<string, Outcome>();
  /** The decisions of the run under way. */
  const path: { taken: number; of: number }[] = [];
  const histories = new Histories(runtime, { numberOf: createMemory().numberOf });
  let runs = 0;

  do {
    const disk = createDisk(image);
    const world = createWorld(disk, clock);
    let depth = 0;
    const scheduler: Scheduler = () => {
      const choices = [...plainChoices(world, bounds), ...faultChoices(world, bounds, () => disk)];
      path[depth] ??= { taken: 0, of: choices.length };
      return choices[path[depth++].taken];
    };
    await proceed({ stages, recover, firstPid, histories, scheduler, observer: {} }, world);
    throwIfRefused(world);
    const outcome = isFinished(world) && outcomeAt(world);
    if (outcome) outcomes.set(JSON.stringify(outcome), outcome);
    while (path.length > 0 && ++path.at(-1)!.taken >= path.at(-1)!.of) path.pop();
  } while (++runs < mostRuns && path.length > 0);
  return { complete: path.length === 0, runs, outcomes: [...outcomes.values()] };
}
