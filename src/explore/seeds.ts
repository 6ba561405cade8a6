// Which seed a search works on next. Seed 0 is searched in full. If the program looks at something
// that is left to chance, a fixed amount of work goes into each of the further seeds.

import { SLOW_SEED } from '../machine/chance.ts';
import { createPasses, seesTime, type Pass, type Passes, type PassSetup } from './passes.ts';

/** Work is counted in moves, so that a busy machine finds the same results in the same order. */
const WORK = {
  /** For each number of faults under seed 0, before any gets more. */
  share: 100_000,
  /** Under seed 0, before the other seeds have their turn. */
  headStart: 20_000,
  /** For the fastest and the slowest machine, for any other if time matters, and for any other. */
  extreme: 6_000,
  timed: 600,
  plain: 100,
  /** Once the extremes and one more have had their turn, the seeds get no more than this on average. */
  perSeed: 1_500,
};

export interface Seeds {
  main: Passes;
  /** How many further seeds have had their turn. */
  sampled: number;
  /** Nothing when all is done. */
  next(): { passes: Passes; pass: Pass; faults: number } | undefined;
}

/** `most` is the number of further seeds. */
export function createSeeds(setup: PassSetup, most: number): Seeds {
  const { looks, bounds } = setup;
  const main = createPasses(setup, 0, WORK.share);
  let sample: { passes: Passes; allowed: number } | undefined;
  let spent = 0;
  /** How many things the program had looked at when the sampling began. It begins again if they grow. */
  let looked = 0;

  function allowedFor(seed: number): number {
    if (!seesTime(looks)) return WORK.plain;
    return seed <= SLOW_SEED ? WORK.extreme : WORK.timed;
  }

  function nextOfSample(): ReturnType<Seeds['next']> {
    if (looks.size > looked) [looked, seeds.sampled, spent, sample] = [looks.size, 0, 0, undefined];
    while (looked > 0) {
      const next = sample && sample.passes.work < sample.allowed && sample.passes.next();
      if (next) return { passes: sample!.passes, ...next };
      spent += sample?.passes.work ?? 0;
      sample = undefined;
      if (seeds.sampled >= most || (spent > most * WORK.perSeed && seeds.sampled > SLOW_SEED))
        return;
      const allowed = allowedFor(++seeds.sampled);
      sample = {
        passes: createPasses(setup, seeds.sampled, allowed / (2 + 2 * bounds.maxFaults)),
        allowed,
      };
    }
  }

  const seeds: Seeds = {
    main,
    sampled: 0,
    next() {
      const early = main.work > WORK.headStart ? nextOfSample() : undefined;
      const own = early ? undefined : main.next();
      if (own) return { passes: main, ...own };
      const late = early ?? nextOfSample();
      // A further seed can show that states were merged which should not have been.
      const again = late ? undefined : main.next();
      return again ? { passes: main, ...again } : late;
    },
  };
  return seeds;
}
