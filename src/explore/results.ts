// When two outcomes are one result. People want to know what can happen, and not how many disks there are.

import type { World } from '../machine/world.ts';
import type { DiskContents, Outcome } from '../trace/outcome.ts';
import type { Words } from '../trace/words.ts';
import type { Aftermath } from './branch.ts';

/** A word this long that comes up under one seed alone was most likely drawn by chance. */
const LONG_WORD = /[\w-]{6,}/g;

/** The files that a power cut has torn, and that nothing has changed since. */
export function tornIn({ left }: World, aftermath?: Aftermath): string[] {
  const remnants = aftermath?.cut.remnants ?? [];
  const inodes = remnants.flatMap((one) => (one.risk && one.isTorn ? one.risk.file.ino : []));
  return inodes.length > 0 ? left!.current().pathsAsCut(inodes) : [];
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
): string[] {
  const { output, stderr, ends, errors, files, bytes, links, folders, removed } = outcome;
  const told = JSON.stringify([output, stderr, ends, errors, complaint]);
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
  return [told, ...disk.map((entry) => JSON.stringify(entry))];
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

/** Learns which words chance has made, such as temporary names and timestamps, and blanks them out. */
export class ChanceWords {
  /** The only seed that each has come up under. */
  readonly #seeds = new Map<string, number | undefined>();

  see(gist: string[], seed: number): void {
    for (const word of gist.join().match(LONG_WORD) ?? []) {
      this.#seeds.set(
        word,
        !this.#seeds.has(word) || this.#seeds.get(word) === seed ? seed : undefined,
      );
    }
  }

  blank(gist: string[]): string {
    const blank = (word: string): string => (this.#seeds.get(word) === undefined ? word : '*');
    return gist
      .map((part) => part.replace(LONG_WORD, blank))
      .sort()
      .join();
  }
}
