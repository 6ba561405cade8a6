// All that a real machine leaves to chance, as a function of the plan's seed.

import { Digest } from './disk/digest.ts';

/** Seed 0 is an ordinary machine. These two are the extremes, and any other seed is drawn between. */
const FAST_SEED = 1;
export const SLOW_SEED = 2;

/** Powers of two, in milliseconds, so that their sums are exact beside today's date. */
const CALL_POWERS = { ordinary: -6, fast: -10, slow: 7 };
const RESTART_POWERS = { ordinary: 6, fast: 4, slow: 30 };

export const SHORTEST_TIME = 2 ** CALL_POWERS.fast;

/** A number from 0 up to 1, which is always the same for one seed and one question. */
export function drawn(seed: number, question: string): number {
  return new Digest().word(seed).text(question).fraction();
}

function duration(seed: number, question: string, powers: typeof CALL_POWERS): number {
  const { ordinary, fast, slow } = powers;
  const fixed = [ordinary, fast, slow][seed];
  return 2 ** (fixed ?? fast + Math.floor(drawn(seed, question) * (slow - fast + 1)));
}

/** How long a call takes. A process has a pace of its own, which one turn in four departs from. */
export function callTime(seed: number, process: number, turn: number): number {
  const departs = seed > SLOW_SEED && drawn(seed, `turn ${process} ${turn}`) < 0.25;
  return duration(seed, departs ? `call ${process} ${turn}` : `pace ${process}`, CALL_POWERS);
}

/** Where in a second the first stage starts. */
export function firstStart(seed: number): number {
  return seed > SLOW_SEED ? Math.floor(drawn(seed, 'first') * 2 ** 20) * SHORTEST_TIME : 0;
}

/** How long after the processes before it a stage or a recovery starts. */
export function restartTime(seed: number, firstProcess: number): number {
  return duration(seed, `start ${firstProcess}`, RESTART_POWERS);
}

/** A file's times come from a coarse clock, which Linux moves every 1 to 4 ms. */
export function fileTime(seed: number, time: number): number {
  const tick = seed % 2 === 1 ? 4 : 1;
  return Math.floor(time / tick) * tick;
}

/** Whether this new inode gets the number of one that was freed, as it mostly does on ext4. */
export function reusesNumber(seed: number, ino: number): boolean {
  return seed > 0 && (seed <= SLOW_SEED || drawn(seed, `inode ${ino}`) < 0.75);
}

/** The order in which a folder gives its names. On ext4 that is by a salted hash. */
export function listingOrder<Entry extends readonly [string, unknown]>(
  seed: number,
  sorted: Entry[],
): Entry[] {
  if (seed === 0) return sorted;
  if (seed === FAST_SEED) return sorted.toReversed();
  const ranks = new Map(sorted.map((entry) => [entry, drawn(seed, entry[0])]));
  return sorted.toSorted((a, b) => ranks.get(a)! - ranks.get(b)!);
}
