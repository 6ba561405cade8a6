// Which resources more than one process depends on. A call that uses none of them is independent of
// all that the others do, so there is no need to try them before it. The search learns this as it
// goes: it sets their choices aside, and takes them up if a resource turns out to be shared after all.

import {
  ACCESSES,
  CONFLICTS,
  EVERYTHING,
  type Access,
  type Footprint,
  type Resource,
} from '../trace/footprint.ts';

/** A process and, if it has other things pending beside it, one of its calls. */
export interface User {
  process: number;
  call?: number;
}

export interface Sharing {
  note(user: User, footprint: Footprint): void;
  /** From now on everything counts as shared. */
  shareAll(): void;
  /** Calls back, perhaps at once and perhaps more than once, when another's use conflicts with this one. */
  onConflict(user: User, footprint: Footprint, callback: () => void): void;
}

interface Use extends User {
  access: Access;
}

interface Uses {
  made: Use[];
  /** By use, as text. */
  watched: Map<string, { use: Use; callbacks: (() => void)[] }>;
}

/** Two calls of one process that are known stand for all of them. */
const CALLS_KEPT = 2;

function conflicts(use: Use, other: Use): boolean {
  const areTwoCalls = use.call !== undefined && other.call !== undefined && use.call !== other.call;
  return (
    (use.process !== other.process || areTwoCalls) && CONFLICTS[use.access].includes(other.access)
  );
}

function isNew({ made }: Uses, { process, call, access }: Use): boolean {
  const alike = made.filter((other) => other.process === process && other.access === access);
  if (call === undefined) return alike.length === 0;
  const calls = alike.flatMap((other) => other.call ?? []);
  return calls.length < CALLS_KEPT && !calls.includes(call);
}

export function createSharing(): Sharing {
  const byResource = new Map<Resource, Uses>();
  let isAllShared = false;

  function usesOf(resource: Resource): Uses {
    let uses = byResource.get(resource);
    if (!uses) byResource.set(resource, (uses = { made: [], watched: new Map() }));
    return uses;
  }

  function wake(uses: Uses, isDue: (use: Use) => boolean): void {
    for (const [key, { use, callbacks }] of uses.watched) {
      if (!isDue(use)) continue;
      uses.watched.delete(key);
      for (const callback of callbacks) callback();
    }
  }

  function shareAll(): void {
    isAllShared = true;
    for (const uses of byResource.values()) wake(uses, () => true);
    byResource.clear();
  }

  return {
    shareAll,
    note({ process, call }, footprint) {
      for (const access of isAllShared ? [] : ACCESSES) {
        for (const resource of footprint[access] ?? []) {
          if (resource === EVERYTHING) return shareAll();
          const [uses, made] = [usesOf(resource), { process, call, access }];
          if (!isNew(uses, made)) continue;
          uses.made.push(made);
          wake(uses, (use) => conflicts(use, made));
        }
      }
    },
    onConflict({ process, call }, footprint, callback) {
      if (isAllShared) return callback();
      const own = ACCESSES.flatMap((access) =>
        (footprint[access] ?? []).map(
          (resource) => [usesOf(resource), { process, call, access }] as const,
        ),
      );
      const isShared = ACCESSES.some((access) => footprint[access]?.includes(EVERYTHING));
      if (isShared || own.some(([{ made }, use]) => made.some((other) => conflicts(use, other))))
        return callback();
      for (const [{ watched }, use] of own) {
        const key = `${process} ${call} ${use.access}`;
        if (!watched.get(key)?.callbacks.push(callback))
          watched.set(key, { use, callbacks: [callback] });
      }
    },
  };
}
