// Works out which frames a page of values needs.

import type { Steps } from './trace.ts';
import type { PageRequest } from './values.ts';

/** Variables are read in this many of a stack's innermost frames. */
export const FRAMES_IN_VIEW = 100;

/** Values read at one step, entries read of one object, those of an array of bytes, and so on. */
export const HEAP_LIMITS = {
  stepBudget: 5_000,
  mostEntries: 500,
  mostNumbers: 100,
  longestString: 100_000,
  /** A page that has cost much work ends early, though never before this many steps. */
  shortestPage: 64,
} as const;

/** `watch` names the functions whose variables stay in view. So do those of each entry module. */
export function pageRequest(steps: Steps, from: number, to: number, watch: string[]): PageRequest {
  const { site, frame, sites, functions } = steps;
  const { caller, callSite, process } = steps.frames;
  // By site: 0 for none, 1 for a module's body, and from 2 on for the names in `watch`.
  const kinds = Uint16Array.from(sites, ({ fn }) => {
    const index = watch.indexOf(functions[fn].name);
    return functions[fn].isModule ? 1 : index < 0 ? 0 : index + 2;
  });
  const frames = new Set<number>();
  const watched = new Set<number>();

  function watchCall(id: number, kind: number): void {
    watched.add(id);
    // The figure follows the outermost call of a recursion.
    let outermost = id;
    for (let inner = id; caller[inner] !== 0; inner = caller[inner]) {
      if (kinds[callSite[inner]] === kind) outermost = caller[inner];
    }
    watched.add(outermost);
  }

  // Before the page, each process's latest call of each kind.
  const latest: number[][] = Array.from({ length: watch.length + 2 }, () => []);
  for (let step = Math.min(from, site.length - 1), previous = 0; step >= 0; step--) {
    const id = frame[step];
    if (id === previous) continue;
    previous = id;
    const kind = kinds[site[step]];
    if (kind > 0) latest[kind][process[id]] ??= id;
  }
  latest.forEach((ids, kind) => ids.forEach((id) => watchCall(id, kind)));

  for (let step = from; step <= to && step < site.length; step++) {
    if (kinds[site[step]] > 0) watched.add(frame[step]);
    if (step > from && frame[step] === frame[step - 1]) continue;
    let id = frame[step];
    for (let depth = 0; id !== 0 && depth < FRAMES_IN_VIEW; depth++, id = caller[id])
      frames.add(id);
  }
  return { from, to, sites: site.slice(from, to + 1), frames: [...frames], watched: [...watched] };
}
