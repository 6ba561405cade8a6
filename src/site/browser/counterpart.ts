// Finds a line of one edition's code in another's. The two tell one story in different languages,
// so a line's counterpart is the one that shares most of its words.

import type { Place } from '../../figure/api.ts';

/** Each file's lines, by its path. */
export type Lines = Record<string, string[]>;

interface Line {
  file: string;
  line: number;
}

/** What the whole length of a file between two lines takes off their likeness. */
const DISTANCE_WEIGHT = 0.5;

/** `saveBoard` and `save_board` have the same. With `among`, only those of its words. */
function wordsOf(text: string, among?: Set<string>): Set<string> {
  const words = text.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g)?.map((word) => word.toLowerCase());
  return new Set(words?.filter((word) => among?.has(word) ?? true));
}

/** From 0 to 1. */
function likeness(ours: Set<string>, theirs: Set<string>): number {
  const shared = [...ours].filter((word) => theirs.has(word)).length;
  return shared && (2 * shared) / (ours.size + theirs.size);
}

function best<T>(items: T[], score: (item: T) => number): T {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}

export function counterpartOf({ file, line }: Line, from: Lines, to: Lines): Line {
  const ours = wordsOf(from[file].join('\n'));
  const twin = best(Object.keys(to), (path) => likeness(ours, wordsOf(to[path].join('\n'))));
  // A word that only one of the files has, such as `const`, says nothing about which line is meant.
  const common = wordsOf(to[twin].join('\n'), ours);
  const sought = wordsOf(from[file][line - 1], common);
  const index = best([...to[twin].keys()], (index) => {
    const distance = Math.abs((index + 1) / to[twin].length - line / from[file].length);
    return likeness(sought, wordsOf(to[twin][index], common)) - DISTANCE_WEIGHT * distance;
  });
  return { file: twin, line: index + 1 };
}

/** The same scenario, faults, line and breakpoints in the other edition. */
export function placeInEdition(place: Place, from: Lines, to: Lines): Place {
  const { scenario, plan, step } = place;
  const [marked] = Object.entries(from).flatMap(([file, lines]) => {
    const line = lines.findIndex((text) => text.trim() === place.at) + 1;
    return line ? counterpartOf({ file, line }, from, to) : [];
  });
  const breakpoints = place.breakpoints?.flatMap(({ file = '', line }) =>
    from[file]?.[line - 1] ? counterpartOf({ file, line }, from, to) : [],
  );
  const at = marked && to[marked.file][marked.line - 1].trim();
  return { scenario, plan, givenPlan: place.givenPlan, at, step, breakpoints };
}
