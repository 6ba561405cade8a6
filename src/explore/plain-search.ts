// Runs every schedule from its start, one after another. It merges no states and leaves out no
// choice, so it is far too slow to use. Its seed is 0. It is what `explore` is tested and measured against.

import { boot } from '../machine/boot.ts';
import { diskDevice } from '../machine/devices/disk.ts';
import { createDisk, type Disk } from '../machine/disk/disk.ts';
import { throwIfRefused } from '../machine/ends.ts';
import { Histories } from '../machine/history.ts';
import { proceed } from '../machine/proceed.ts';
import type { Detail, Remnant } from '../machine/disk/power/doubt.ts';
import type { Runtime } from '../machine/runtime.ts';
import { createWorld, isFinished, type Choice, type Scheduler } from '../machine/world.ts';
import type { Outcome, SearchOptions } from '../trace/outcome.ts';
import type { RunSpec } from '../trace/spec.ts';
import type { Survivors } from '../trace/survivors.ts';
import { boundsOf, faultChoices, plainChoices } from './choices.ts';
import { createMemory } from './memory.ts';
import { outcomeAt } from './states.ts';

export interface PlainSearch {
  /** False if it stopped at `mostRuns`. */
  complete: boolean;
  runs: number;
  outcomes: Outcome[];
}

/** Every way to settle every doubt, whether or not anything reads it. */
export function everyCut(disk: Disk, detail: Detail = 'fine'): Survivors[] {
  const doubts = disk.doubts();
  let cuts: Remnant[][] = [[]];
  for (const doubt of doubts.all) {
    const remnants = [...doubt.remnants(detail, Infinity).list];
    cuts = cuts.flatMap((cut) => [cut, ...remnants.map((remnant) => [...cut, remnant])]);
  }
  return cuts.map(doubts.survivorsOf);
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
    const world = createWorld({ disk: diskDevice(disk), clock, devices: runtime.devices?.() });
    let depth = 0;
    const scheduler: Scheduler = () => {
      const faults = faultChoices(world, bounds).flatMap(({ wait, fault }): Choice[] =>
        fault!.kind === 'power'
          ? everyCut(disk).map((survivors) => ({ wait, fault: { kind: 'power', survivors } }))
          : [{ wait, fault }],
      );
      const choices = [...plainChoices(world, bounds), ...faults];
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
