// A power cut matters only through what is read afterwards, as in Jaaru (ASPLOS 2021). The search
// starts with the cut that keeps nothing. When a later call or the rule reads something that the cut
// left in doubt, it adds a cut for each other thing that could be there.

import type { Detail, Doubt } from '../machine/disk/power/doubt.ts';
import { EVERYTHING, type Footprint, type Resource } from '../trace/footprint.ts';
import { SECTOR } from '../trace/survivors.ts';
import type { Aftermath, Cut, Option, Reading } from './branch.ts';
import type { Frontier } from './frontier.ts';

/** Short writes are torn at every byte until that has added this many cuts to a search. */
const MOST_FINE_CUTS = 600;
/** After so many different writes, each further one is torn in one way. */
const MOST_TORN = 200;

export interface Cuts {
  /** False once something was read that a plan could leave in more ways than were tried. */
  triedEvery: boolean;
  /**
   * The run has just had this cut, and come to the state with this key. Gives its aftermath, and
   * whether that is new. `earlier` is that of the cut before, if there was one.
   */
  land(cut: Cut, key: string, switches: number, earlier?: Aftermath): [Aftermath, isNew: boolean];
}

/** Which of this cut and those that it departs from has tried the doubt's other remnants, if any has. */
function readingOf(cut: Cut, doubt: Doubt): Reading | undefined {
  let reading = cut.read.get(doubt);
  for (let { from } = cut; from && !reading; { from } = from.cut) {
    const earlier = from.cut.read.get(doubt);
    if (earlier && earlier.rank <= from.rank) reading = earlier;
  }
  return reading;
}

function isOpen(cut: Cut, doubt: Doubt): boolean {
  return readingOf(cut, doubt)?.reach !== Infinity;
}

/** The paths that could be otherwise after this cut, with no difference to what happened. */
export function pathsLeftOpen(cut: Cut): string[] {
  return cut.doubts.all.filter((doubt) => isOpen(cut, doubt)).flatMap((doubt) => doubt.paths());
}

function tell(aftermath: Aftermath, resource: Resource, reach: number): void {
  if ((aftermath.read.get(resource) ?? -1) >= reach) return;
  aftermath.read.set(resource, reach);
  for (const listener of aftermath.listeners) listener(resource, reach);
}

/**
 * A write is no reading: what it leaves of the old bytes matters only if they are read later. No byte
 * of a file was read past `end`, which is rounded up so that a file is gone through only a few times.
 */
export function noteRead(
  aftermath: Aftermath,
  { reads = [], writes }: Footprint,
  end = Infinity,
): void {
  const reach = Math.max(SECTOR, 2 ** Math.ceil(Math.log2(end)));
  for (const resource of reads)
    tell(aftermath, resource, resource.startsWith('file ') ? reach : Infinity);
  if (writes?.includes(EVERYTHING)) tell(aftermath, EVERYTHING, Infinity);
}

/** `isOnlyListed` tells of a cut whether nothing will read its files, so that one tear stands for all. */
export function createCuts(frontier: Frontier, isOnlyListed: (cut: Cut) => boolean): Cuts {
  const aftermaths = new Map<string, Aftermath>();
  const details = new Map<string, Detail>();
  let fineCutsLeft = MOST_FINE_CUTS;
  let count = 0;

  function detailFor(doubt: Doubt): Detail {
    if (!doubt.weigh) return 'usual';
    const { key, fineCuts } = doubt.weigh();
    if (!details.has(key)) {
      const isFine = fineCuts > 0 && fineCuts <= fineCutsLeft;
      if (isFine) fineCutsLeft -= fineCuts;
      details.set(key, isFine ? 'fine' : details.size < MOST_TORN ? 'usual' : 'coarse');
    }
    return details.get(key)!;
  }

  /** A file's length can be read alone, and more and more of its bytes later. */
  function settle(reader: Cut, doubt: Doubt, reach: number): void {
    const from = readingOf(reader, doubt) ?? {
      cut: reader,
      rank: reader.read.size,
      reach: -1,
      tried: new Set(),
    };
    if (from.reach >= reach) return;
    const { cut, tried } = from;
    const { at, doubts } = cut;
    from.reach = reach;
    cut.read.set(doubt, from);
    const standsForAll = doubt.weigh && isOnlyListed(cut);
    const { list, isAll } = doubt.remnants(standsForAll ? 'coarse' : detailFor(doubt), reach);
    cuts.triedEvery &&= standsForAll || isAll;
    function* options(): Generator<Option> {
      for (const remnant of list) {
        if (remnant.risk && tried.size === tried.add(remnant.option).size) continue;
        const remnants = [...cut.remnants, remnant];
        const fault = { kind: 'power', survivors: doubts.survivorsOf(remnants) } as const;
        yield { wait: at.wait, fault, cut: { at, doubts, remnants, from, read: new Map() } };
      }
    }
    const { world, trail, aftermath, faults, switches } = at;
    frontier.add({ world, trail, aftermath, faults, switches, options: options() });
  }

  function listen(aftermath: Aftermath, listener: Aftermath['listeners'][number]): void {
    aftermath.listeners.push(listener);
    for (const [resource, reach] of aftermath.read) listener(resource, reach);
  }

  const cuts: Cuts = {
    triedEvery: true,
    land(cut, state, switches, earlier) {
      // One torn file that stands for all is not the whole one that it happens to equal.
      const isTorn = isOnlyListed(cut) && cut.remnants.some((one) => one.risk && one.isTorn);
      const key = `${state} ${isTorn}`;
      let aftermath = aftermaths.get(key);
      const isNew = !aftermath || switches < aftermath.switches;
      if (!aftermath || isNew) {
        aftermath = { id: count++, cut, switches, read: new Map(), listeners: [] };
        aftermaths.set(key, aftermath);
      }
      if (earlier) listen(aftermath, (resource, reach) => tell(earlier, resource, reach));
      if (cut.doubts.all.some((doubt) => isOpen(cut, doubt))) {
        listen(aftermath, (resource, reach) => {
          for (const doubt of cut.doubts.about(resource))
            settle(cut, doubt, doubt.reachOf?.(resource, reach) ?? Infinity);
        });
      }
      return [aftermath, isNew];
    },
  };
  return cuts;
}
