// What a power cut can leave of names. Any set of changes can survive in which each one, taken in
// order, finds what it acts on: a name to remove or move, or room for a new one.

import { inodeAt } from '../state.ts';
import type { NameChange, NameEdit, Slot } from '../state.ts';
import { NO_INODE } from '../versions.ts';
import type { Risks } from './risks.ts';
import { MAX_SETS, someSubsets } from './subsets.ts';

export interface NameRemains {
  /** In order. */
  kept: NameChange[];
  /** The last kept edit to each place. */
  edits: Map<string, NameEdit>;
}

/** The rules for one disk's unsynced changes. */
export interface NameRules {
  /** Keeps these changes, apart from those that make no sense without others. */
  keep(wanted: NameChange[]): NameRemains;
  /** The unsynced changes that give this one what it acts on. */
  needsOf(change: NameChange): NameChange[];
  /** Sets of changes, each in order, such that no two sets bear on each other. */
  groups(): NameChange[][];
  /** Equal for remains of a group that leave the same names. */
  keyOf(remains: NameRemains): string;
  /** Each distinct way to leave a group, unless there are too many. */
  combineAll(group: NameChange[]): NameRemains[] | undefined;
}

function slotOf({ folder, name }: Slot): string {
  return `${folder}/${name}`;
}

export function nameRules({ state, changes }: Risks): NameRules {
  const unsynced = new Set(changes);
  const synced = new Map<string, number>();
  const heldFolder = new Set<string>();
  /** The change before this one at the same place. */
  const previous = new Map<NameEdit, NameChange | undefined>();
  const latest = new Map<string, NameChange>();
  const isFolder = (ino: number): boolean =>
    ino !== NO_INODE && inodeAt(state, ino).kind === 'folder';
  for (const change of changes) {
    for (const edit of change.edits) {
      const slot = slotOf(edit);
      if (!synced.has(slot)) synced.set(slot, edit.before);
      if (isFolder(edit.before) || isFolder(edit.after)) heldFolder.add(slot);
      previous.set(edit, latest.get(slot));
      latest.set(slot, change);
    }
  }
  const otherNeeds = ({ needs }: NameChange): NameChange[] => needs.filter((n) => unsynced.has(n));

  function fits(change: NameChange, { edits }: NameRemains, kept: Set<NameChange>): boolean {
    const found = change.edits.every((edit, index) => {
      const slot = slotOf(edit);
      const there = edits.get(slot)?.after ?? synced.get(slot)!;
      if (there === edit.before) return true;
      // A rename takes a free name too, and puts a file over any other file.
      return index === 1 && (there === NO_INODE || !(isFolder(there) || isFolder(edit.after)));
    });
    return found && otherNeeds(change).every((needed) => kept.has(needed));
  }

  function keep(wanted: NameChange[]): NameRemains {
    const remains: NameRemains = { kept: [], edits: new Map() };
    const kept = new Set<NameChange>();
    for (const change of wanted) {
      if (!fits(change, remains, kept)) continue;
      kept.add(change);
      remains.kept.push(change);
      for (const edit of change.edits) remains.edits.set(slotOf(edit), edit);
    }
    return remains;
  }

  function needsOf(change: NameChange): NameChange[] {
    const edits = change.edits.filter((edit, index) => index === 0 || heldFolder.has(slotOf(edit)));
    return [...edits.flatMap((edit) => previous.get(edit) ?? []), ...otherNeeds(change)];
  }

  function groups(): NameChange[][] {
    const groupOf = new Map<NameChange, NameChange[]>();
    for (const change of changes) {
      const before = change.edits.flatMap((edit) => previous.get(edit) ?? []);
      const related = new Set([...before, ...otherNeeds(change)].map((n) => groupOf.get(n)!));
      const [largest = [], ...others] = [...related].sort((a, b) => b.length - a.length);
      for (const member of [...others.flat(), change]) {
        largest.push(member);
        groupOf.set(member, largest);
      }
    }
    return [...new Set(groupOf.values())].map((group) => group.sort((a, b) => a.order - b.order));
  }

  function keyOf({ edits }: NameRemains): string {
    const changed = [...edits].filter(([slot, { after }]) => after !== synced.get(slot));
    return changed
      .map(([slot, { after }]) => `${slot}/${after}`)
      .sort()
      .join('/');
  }

  // Sets that leave the same names have the same future, so one of them stands for all.
  function combineAll(group: NameChange[]): NameRemains[] | undefined {
    const needed = new Set(group.flatMap(otherNeeds));
    const found = new Map([[' ', keep([])]]);
    for (const change of group) {
      for (const remains of [...found.values()]) {
        if (!fits(change, remains, new Set(change.needs.length > 0 ? remains.kept : []))) continue;
        const next = { kept: [...remains.kept, change], edits: new Map(remains.edits) };
        for (const edit of change.edits) next.edits.set(slotOf(edit), edit);
        const orders = next.kept.filter((each) => needed.has(each)).map(({ order }) => order);
        const key = `${orders} ${keyOf(next)}`;
        if (!found.has(key)) found.set(key, next);
      }
      if (found.size > MAX_SETS) return undefined;
    }
    return [...found.values()];
  }

  return { keep, needsOf, groups, keyOf, combineAll };
}

/** What a search tries of a group that is too large to combine. Some of them leave the same names. */
export function* someNameRemains(rules: NameRules, group: NameChange[]): Generator<NameRemains> {
  for (const subset of someSubsets(group)) {
    const wanted = new Set(subset);
    // A change that is kept alone brings what it needs. The set grows while it is walked.
    if (subset.length === 1) {
      for (const change of wanted) for (const needed of rules.needsOf(change)) wanted.add(needed);
    }
    yield rules.keep(group.filter((change) => wanted.has(change)));
  }
}
