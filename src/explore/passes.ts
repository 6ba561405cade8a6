// Which runs of one seed a search works on next. It starts again in a new pass when it comes to the
// faults, and when it turns out to have merged states that the program can tell apart.

import { createDisk, type DiskImage } from '../machine/disk/disk.ts';
import type { Runtime } from '../machine/runtime.ts';
import { createWorld, type World } from '../machine/world.ts';
import type { Bounds, Chance, Covered, Search } from '../trace/outcome.ts';
import { startingDisk } from './disk-states.ts';
import { createSearcher, type Searcher, type SearchSetup } from './search.ts';

export interface PassSetup extends Omit<SearchSetup, 'start' | 'onLook'> {
  runtime: Runtime;
  image: DiskImage;
  clock: number;
  /** What the program has looked at, under any seed. */
  looks: Set<Chance>;
}

export interface Pass {
  start: World;
  bounds: Bounds;
  searcher: Searcher;
  /** It merges states that the program has shown that it can tell apart. */
  isVoid(): boolean;
}

export interface Passes {
  /** The pass to go on with, and how many faults its next run has. Nothing when all is done. */
  next(): { pass: Pass; faults: number } | undefined;
  /** Notes the work that went into runs with this many faults. */
  spend(faults: number, work: number): void;
  /** All of that work. */
  work: number;
  tried(): Pick<Search, 'covered' | 'triedEveryCut' | 'hasTimers'>;
}

export function seesTime(looks: Set<Chance>): boolean {
  return looks.has('time') || looks.has('files');
}

function startPass(setup: PassSetup, seed: number, bounds: Bounds): Pass {
  const { runtime, image, clock, memory, looks, likenesses } = setup;
  const knowledge = (): number =>
    Number(seesTime(looks)) +
    2 * Number(looks.has('files')) +
    4 * Number(likenesses.folding === 'dropped') +
    8 * Number(likenesses.reordering === 'dropped');
  const known = knowledge();
  const isVoid = (): boolean => knowledge() !== known;
  const onLook = (at: Chance): void => void looks.add(at);

  const durability = bounds.maxFaults > 0 && bounds.faults.includes('power');
  const parts = { durability, inspected: looks.has('files') };
  const disk = startingDisk(createDisk(image, seed), { memory, parts, onLook });
  const isTimed = seesTime(looks);
  const start = createWorld({ disk, clock, seed, isTimed, devices: runtime.devices?.() });
  const mustYield = (): boolean => isVoid() || setup.mustYield();
  return {
    start,
    bounds,
    isVoid,
    searcher: createSearcher({ ...setup, start, bounds, onLook, mustYield }),
  };
}

/** Each number of faults gets this `share` of work before any gets more. */
export function createPasses(setup: PassSetup, seed: number, share: number): Passes {
  const { bounds } = setup;
  /** By the number of faults. */
  const spent = Array<number>(bounds.maxFaults + 1).fill(0);
  // Where processes can race, runs with no faults come first, in a pass of their own: far more can be
  // merged and left out there.
  const canRace = setup.program.stages.some((stage) => stage.length > 1);
  let pass = startPass(setup, seed, canRace ? { ...bounds, maxFaults: 0 } : bounds);
  let faultless: Covered = -1;
  let hadTimers = false;

  const hasTimers = (): boolean => hadTimers || pass.searcher.facts.holds('sets a timer');

  function restart(within: Bounds): void {
    hadTimers = hasTimers();
    if (pass.isVoid()) faultless = -1;
    pass = startPass(setup, seed, within);
  }

  /** The fewest faults first, as long as those have not had their share. */
  function nextFaults(): number | undefined {
    let leastTried: number | undefined;
    for (let faults = 0; faults < spent.length; faults++) {
      if (!pass.searcher.frontier.has(faults)) continue;
      if (spent[faults] < share) return faults;
      if (leastTried === undefined || spent[faults] < spent[leastTried]) leastTried = faults;
    }
    return leastTried;
  }

  const passes: Passes = {
    work: 0,
    next() {
      if (pass.isVoid()) restart(pass.bounds);
      const { frontier } = pass.searcher;
      if (pass.bounds.maxFaults < bounds.maxFaults && (spent[0] > share || !frontier.has(0))) {
        [faultless] = frontier.covered();
        restart(bounds);
        spent[0] = 0;
      }
      const faults = nextFaults();
      return faults === undefined ? undefined : { pass, faults };
    },
    spend(faults, work) {
      spent[faults] += work;
      passes.work += work;
    },
    tried() {
      const { frontier, cuts } = pass.searcher;
      const now = pass.isVoid() ? [] : frontier.covered();
      const covered = spent.map((_, faults): Covered => now[faults] ?? -1);
      const [plain] = covered;
      if (faultless === 'all' || (plain !== 'all' && plain < faultless)) covered[0] = faultless;
      return { covered, triedEveryCut: cuts.triedEvery, hasTimers: hasTimers() };
    },
  };
  return passes;
}
