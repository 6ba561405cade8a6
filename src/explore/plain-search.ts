// Runs every schedule from its start, one after another, and merges nothing. It is far too slow to
// use. It is what `explore` is tested and measured against.

import { boot, createCounter } from '../machine/boot.ts';
import { createDisk } from '../machine/disk/disk.ts';
import { throwIfRefused } from '../machine/ends.ts';
import type { Host } from '../javascript/host/host.ts';
import { createRunner } from '../javascript/process/runner.ts';
import { runToEnd } from '../machine/rules.ts';
import { takeTurn } from '../javascript/host/turns.ts';
import { createWorld, type Machine, type Scheduler } from '../machine/world.ts';
import type { Outcome, SearchOptions } from '../trace/outcome.ts';
import type { Program } from '../javascript/program.ts';
import type { RunSpec } from '../trace/spec.ts';
import { boundsOf, faultsAt, faultsLeft, mayGo, waitsOf, type Choice } from './choices.ts';
import { outcomeAt } from './states.ts';

export interface PlainSearch {
  /** False if it stopped at `mostRuns`. */
  complete: boolean;
  runs: number;
  outcomes: Outcome[];
}

export async function plainSearch(
  program: Program,
  spec: RunSpec,
  options: SearchOptions,
  host: Host,
  mostRuns = Infinity,
): Promise<PlainSearch> {
  const bounds = boundsOf(options);
  await host.loadFormatter();
  const { image, clock, firstPid } = await boot(program, spec, host);
  const outcomes = new Map<string, Outcome>();
  /** The decisions of the run under way. */
  const path: { taken: number; of: number }[] = [];
  let depth = 0;
  let runs = 0;

  function decide<T>(among: T[]): T {
    path[depth] ??= { taken: 0, of: among.length };
    return among[path[depth++].taken];
  }

  const scheduler: Scheduler = {
    next: (world) =>
      decide(
        waitsOf(world).flatMap((wait): Choice[] => [
          ...(mayGo(world, wait, bounds) ? [{ wait }] : []),
          ...[...faultsAt(world, faultsLeft(world, bounds), wait)].map((fault) => ({
            wait,
            fault,
          })),
        ]),
      ),
    faultAt: (world, wait) =>
      decide([undefined, ...faultsAt(world, faultsLeft(world, bounds), wait)]),
  };

  do {
    const world = createWorld(createDisk(image), clock);
    const counter = createCounter(program, host);
    const machine: Machine = {
      stages: spec.stages,
      recover: spec.recover,
      firstPid,
      scheduler,
      launch: (identity) => createRunner(program, counter, host, identity),
      observer: { steps: () => 0 },
    };
    depth = 0;
    await takeTurn(host, () => runToEnd(machine, world));
    throwIfRefused(world);
    const outcome = outcomeAt(world);
    outcomes.set(JSON.stringify(outcome), outcome);
    while (path.length > 0 && ++path.at(-1)!.taken === path.at(-1)!.of) path.pop();
  } while (++runs < mostRuns && path.length > 0);
  return { complete: path.length === 0, runs, outcomes: [...outcomes.values()] };
}
