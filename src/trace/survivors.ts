// What a power cut leaves of unsynced changes: as data, and as the text after `power:` in a plan.

/** Maps a choice's path, or `*` for any file, to an option. What is not named keeps nothing. */
export type Survivors = Record<string, string>;

/** A write reaches the disk in pieces of this many bytes, each of which survives whole or not. */
export const SECTOR = 512;

/**
 * The search tries every combination of this many unsynced changes to one file, or to names that
 * depend on each other. Of more it tries each prefix, and each change alone kept and alone lost,
 * at no more than `2 ** COMBINED_CHANGES` places.
 */
export const COMBINED_CHANGES = 8;

/** What a program did. Paths are from the working folder. */
export type ChangeDetail =
  /** One sector's part of the file's `write`th unsynced write. `text` is how that part starts. */
  | { kind: 'write'; start: number; end: number; write: number; text: string }
  | { kind: 'resize'; from: number; to: number }
  | { kind: 'create' | 'remove'; path: string; of: 'file' | 'folder' | 'link' }
  | { kind: 'rename'; path: string; to: string };

export type UnsyncedChange = ChangeDetail & {
  /** Its number in an `only` option of this choice, from 1. */
  number: number;
  /** Unique in the cut, but a rename between two folders is listed in both under one id. */
  id: number;
  /** The ids of the earlier changes that it builds on. */
  needs: number[];
  kept: boolean;
};

/** A file or folder with unsynced changes at a power cut, and what is left of them. */
export interface PowerChoice {
  kind: 'file' | 'folder';
  /** From the working folder, which is `.`. */
  path: string;
  /**
   * The options that have a short name and differ. For a file, some of `old`, `new`, `half` and
   * `empty`. For a folder, how many of its first changes survive: `0`, `1` and so on.
   */
  options: string[];
  /** One of `options`, or an `only` option. */
  chosen: string;
  /** In the order in which they were made. */
  changes: UnsyncedChange[];
  /** A file's length: at its last sync, before the cut, after it, and what else it could be. */
  length?: { synced: number; cached: number; chosen: number; options: number[] };
}

/** The changes that survive, by number. Without a `length`, a file is as long as they make it. */
export interface Selection {
  numbers: number[];
  length?: number;
  /** Where the file grew and its bytes never arrived, it holds stale ones and not zeros. */
  isStale?: boolean;
}

const RUN = String.raw`[1-9]\d{0,5}(?:-[1-9]\d{0,5})?`;
const ONLY = new RegExp(String.raw`^only(${RUN}(?:\+${RUN})*)?(?::(\d{1,9}))?(:stale)?$`);
const SHORT_OPTION = /^(old|new|half|empty|\d+)$/;

/** Reads an option such as `only1+3-5:700:stale`. Its runs must ascend. */
export function parseSelection(option: string): Selection | undefined {
  const match = ONLY.exec(option);
  if (!match) return undefined;
  const numbers: number[] = [];
  for (const run of match[1]?.split('+') ?? []) {
    const [first, last = first] = run.split('-').map(Number);
    if (first > last || first <= (numbers.at(-1) ?? 0)) return undefined;
    for (let number = first; number <= last; number++) numbers.push(number);
  }
  return {
    numbers,
    ...(match[2] && { length: Number(match[2]) }),
    ...(match[3] && { isStale: true }),
  };
}

export function selectionText({ numbers, length, isStale }: Selection): string {
  const runs: [first: number, last: number][] = [];
  for (const number of numbers.toSorted((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run?.[1] === number - 1) run[1] = number;
    else runs.push([number, number]);
  }
  const list = runs.map(([first, last]) => (first === last ? first : `${first}-${last}`));
  return `only${list.join('+')}${length === undefined ? '' : `:${length}`}${isStale ? ':stale' : ''}`;
}

/** Throws an Error that gives the reason. */
export function parseSurvivors(text: string): Survivors {
  const pairs = text.split(',').map((survivor) => {
    const [, path, option] = /^([^@]+)@(.+)$/.exec(survivor) ?? [];
    if (!path || !(SHORT_OPTION.test(option) || parseSelection(option))) {
      throw new Error(
        'a survivor is PATH@old, @new, @half, @empty, @only1+3-5 or, for a folder, @COUNT',
      );
    }
    try {
      return [decodeURIComponent(path), option];
    } catch (cause) {
      throw new Error('write a % in a path as %25', { cause });
    }
  });
  return Object.fromEntries(pairs);
}

/** Empty if nothing survives. */
export function survivorsText(survivors: Survivors): string {
  return Object.entries(survivors)
    .map(([path, option]) => `${path.replace(/[\s,@%]/g, encodeURIComponent)}@${option}`)
    .join(',');
}

/** The survivors that make this cut again. */
export function survivorsOf(choices: PowerChoice[]): Survivors {
  const departures = choices.filter(({ chosen, options }) => chosen !== options[0]);
  return Object.fromEntries(departures.map(({ path, chosen }) => [path, chosen]));
}

/** The same cut with one change kept, along with what it needs, or lost, with what needs it. */
export function withChange(choices: PowerChoice[], id: number, keep: boolean): Survivors {
  // A change needs only changes with lower ids.
  const all = choices.flatMap(({ changes }) => changes).sort((a, b) => a.id - b.id);
  const kept = new Set(all.filter((change) => change.kept).map((change) => change.id));
  if (keep) kept.add(id);
  for (const change of all.toReversed()) {
    if (kept.has(change.id)) for (const needed of change.needs) kept.add(needed);
  }
  if (!keep) kept.delete(id);
  for (const change of all) {
    if (!change.needs.every((needed) => kept.has(needed))) kept.delete(change.id);
  }
  const pairs = choices.flatMap(({ kind, path, changes, chosen, options }) => {
    const numbers = changes.filter((each) => kept.has(each.id)).map((each) => each.number);
    // A folder's count could bring back changes in another folder.
    const same = kind === 'file' && changes.every((each) => each.kept === kept.has(each.id));
    if (same ? chosen === options[0] : numbers.length === 0) return [];
    return [[path, same ? chosen : selectionText({ numbers })]];
  });
  return Object.fromEntries(pairs);
}

export function hasStaleBytes({ chosen }: PowerChoice): boolean {
  return parseSelection(chosen)?.isStale ?? false;
}

/** The same cut with one file at another of its `length.options`, or with other bytes in its gaps. */
export function withRemains(
  choices: PowerChoice[],
  file: PowerChoice,
  { length = file.length!.chosen, isStale = hasStaleBytes(file) }: Omit<Selection, 'numbers'>,
): Survivors {
  const numbers = file.changes.filter(({ kept }) => kept).map(({ number }) => number);
  return { ...survivorsOf(choices), [file.path]: selectionText({ numbers, length, isStale }) };
}
