// When two outcomes are one result. People want to know what can happen, and not how many disks there are.

import type { World } from '../machine/world.ts';
import type { DiskContents, Outcome } from '../trace/outcome.ts';
import type { Words } from '../trace/words.ts';
import type { Aftermath } from './branch.ts';

/** A word this long that comes up under one seed alone was most likely drawn by chance. */
const LONG_WORD = /[\w-]{6,}/g;

const TIMESTAMP = /\d{10,}(\.\d+)?|\d{4}-\d\d-\d\d[T ][\d:.]+/g;
/** A program that prints how long it took has as many results as seeds. This many show that it varies. */
const MOST_READINGS = 2;

/** The files that a power cut has torn, and that nothing has changed since. */
export function tornIn({ left }: World, aftermath?: Aftermath): string[] {
  const remnants = aftermath?.cut.remnants ?? [];
  return remnants.flatMap((one) =>
    one.risk && one.isTorn ? left!.current().pathsHolding(one.risk.file.ino, one.digest()) : [],
  );
}

/**
 * What tells a result from the others. If a rule or a recovery `isJudged`, that is what was printed,
 * how it ended and the complaint. Otherwise the disk counts too, but not how a file was `torn`.
 */
export function gistOf(
  outcome: Outcome,
  isJudged: boolean,
  complaint?: Words,
  torn: string[] = [],
): unknown[] {
  const { output, stderr, ends, errors, files, bytes, links, folders, removed } = outcome;
  const told = [output, stderr, ends, errors, complaint];
  if (isJudged) return [told];
  const disk = [
    ...Object.keys(files).map((path) => [
      path,
      torn.includes(path) ? null : (bytes[path] ?? [files[path]]),
    ]),
    ...Object.entries(links).map(([path, target]) => [path, { target }]),
    ...folders.map((path) => [path, true]),
    ...(removed ?? []).map((path) => [path, false]),
  ];
  return [told, ...disk];
}

/** To be killed is nothing new if a run that went to its end printed the same and was judged the same. */
export function asIfReturned(outcome: Outcome): Outcome {
  return { ...outcome, ends: outcome.ends.map((end) => (end === 'killed' ? 'returned' : end)) };
}

/** The paths at which two disks differ. */
export function differences(one: DiskContents, other: DiskContents): string[] {
  const differing = (['files', 'bytes', 'links'] as const).flatMap((field) =>
    Object.keys({ ...one[field], ...other[field] }).filter(
      (path) => one[field][path] !== other[field][path],
    ),
  );
  const [before, after] = [one, other].map(({ folders, removed = [] }) => [...folders, ...removed]);
  const lone = [...before, ...after].filter(
    (path) => before.includes(path) !== after.includes(path),
  );
  return [...differing, ...lone];
}

export interface Seeded {
  gist: unknown[];
  seed: number;
  /** It came up under another seed too. */
  recurs?: boolean;
}

/** Blanks out what chance has made, such as temporary names and timestamps. */
function shaperFor(all: Seeded[]): (gist: unknown[]) => string {
  /** The only seed that each word has come up under. */
  const seeds = new Map<string, number | undefined>();
  for (const { gist, seed, recurs } of all) {
    for (const word of JSON.stringify(gist).match(LONG_WORD) ?? []) {
      const isAlone = !recurs && (!seeds.has(word) || seeds.get(word) === seed);
      seeds.set(word, isAlone ? seed : undefined);
    }
  }
  const blank = (word: string): string => (seeds.get(word) === undefined ? word : '*');
  const shapeOf = (part: unknown): string =>
    JSON.stringify(part).replace(TIMESTAMP, '*').replace(LONG_WORD, blank);
  return (gist) => gist.map(shapeOf).sort().join();
}

/** Those of the further seeds' results in which more is new than names and times. */
export function newsAmong<Result extends Seeded>(
  sampled: Result[],
  known: Seeded[],
  isTimed: boolean,
): Result[] {
  const shapeOf = shaperFor([...known, ...sampled]);
  const shapes = new Set(known.map(({ gist }) => shapeOf(gist)));
  const readings = new Map<string, number>();
  return sampled.filter(({ gist }) => {
    const shape = shapeOf(gist);
    if (shapes.size === shapes.add(shape).size) return false;
    const words = shape.replace(/[\d.]+/g, '0');
    readings.set(words, (readings.get(words) ?? 0) + 1);
    return !isTimed || readings.get(words)! <= MOST_READINGS;
  });
}
