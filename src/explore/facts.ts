// Some choices lead to nothing new unless the program does a certain thing. They are set aside
// until the search has seen it do that.

import type { Footprint } from '../trace/footprint.ts';
import type { Branch } from './branch.ts';
import type { Frontier } from './frontier.ts';
import { createSharing, type Sharing, type User } from './sharing.ts';

export type Fact = 'sets a timer' | 'ends with a call in flight';

/** It is met once the fact holds, or something conflicts with the use. */
export interface Condition {
  fact?: Fact;
  use?: { user: User; footprint: Footprint };
}

export interface Facts {
  /** Processes of different stages never meet, so each stage has its own. */
  sharingIn(stage: number): Sharing;
  learn(fact: Fact): void;
  holds(fact: Fact): boolean;
  /** Puts the branches into the frontier once the condition is met, and at once without one. */
  setAside(branches: Branch[], until?: Condition): void;
}

/** With `isTimed`, a program can tell when each of its calls falls among the timers. */
export function createFacts(frontier: Frontier, isTimed: boolean, mayPause: boolean): Facts {
  const known = new Set<Fact>();
  const waiting = new Map<Fact, (() => void)[]>();
  const stages: Sharing[] = [];
  const sharesClock = (): boolean => isTimed && (mayPause || known.has('sets a timer'));

  function sharingIn(stage: number): Sharing {
    if (stages[stage]) return stages[stage];
    const sharing = (stages[stage] = createSharing());
    if (sharesClock()) sharing.shareAll();
    return sharing;
  }

  return {
    sharingIn,
    holds: (fact) => known.has(fact),
    learn(fact) {
      if (known.has(fact)) return;
      known.add(fact);
      for (const takeUp of waiting.get(fact)?.splice(0) ?? []) takeUp();
      if (sharesClock()) stages.forEach((sharing) => sharing.shareAll());
    },
    setAside(branches, until) {
      if (branches.length === 0) return;
      const { stage } = branches[0].world;
      const takeUp = (): void => branches.splice(0).forEach((branch) => frontier.add(branch));
      const { fact, use } = until ?? {};
      if (!until || (fact && known.has(fact))) return takeUp();
      if (use) sharingIn(stage).onConflict(use.user, use.footprint, takeUp);
      if (fact && branches.length > 0 && !waiting.get(fact)?.push(takeUp))
        waiting.set(fact, [takeUp]);
    },
  };
}
