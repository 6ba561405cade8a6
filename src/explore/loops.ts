// Finds waiting loops, and learns of each whether it goes on for long and whether it gives up.

import type { Histories, History } from '../machine/history.ts';
import type { World } from '../machine/world.ts';
import type { Memory } from './memory.ts';
import { awaitedIn, gistOf, leavesNoMark, onlyAsks, outlast } from './rounds.ts';
import type { Outlasting, Round } from './rounds.ts';
import type { Loop, Standing } from './standing.ts';

/** The most events in one round. */
const LONGEST_ROUND = 32;
/** What repeats less often than this may be no loop, and is cheap to search in full. */
const FEWEST_ROUNDS = 2;

export interface Loops {
  /** The round that ends here, if the process waits for nothing else and has done nothing else. */
  roundAt(world: World, last: History): Round | undefined;
  /** Nothing until such a round has been studied. */
  loopOf(round: Round): Loop | undefined;
  /** A call in it failed, or it brought the same answers as the round before. */
  teachesNothing(round: Round): boolean;
  /** Many programs look at a thing twice. One that sleeps in between, or looks thrice, may be waiting. */
  mayBeWaiting(round: Round): boolean;
  study(round: Round): Promise<void>;
  outlasting(round: Round): Promise<Outlasting>;
}

export function createLoops(
  memory: Memory,
  histories: Histories,
  standingAt: (history: History) => Standing,
): Loops {
  const known = new Map<number, Loop>();
  const outlastings = new Map<History, Promise<Outlasting>>();
  const gistAt = (history: History): number => gistOf(memory, awaitedIn(history)!);

  /** Rounds are of one loop if one process asks and hears the same in them, in as many steps. */
  function nameOf(round: Round): number {
    const [start, last] = [round[0].before!, round.at(-1)!];
    const steps = last.steps.at(-1)! - start.steps.at(-1)!;
    const exchanges = round.map((one) => [gistAt(one), memory.numberOf(one.event.answer)]);
    return memory.numberOfAll(last.identity.pid, steps, exchanges);
  }

  function outlasting(round: Round): Promise<Outlasting> {
    const last = round.at(-1)!;
    if (!outlastings.has(last)) outlastings.set(last, outlast(memory, histories, round));
    return outlastings.get(last)!;
  }

  return {
    outlasting,
    roundAt(world, last) {
      if (!onlyAsks(last) || !('call' in awaitedIn(last)!)) return undefined;
      const round = [last];
      for (let at = last.before!; round.length <= LONGEST_ROUND; at = at.before!) {
        const asked = awaitedIn(at);
        if (!asked || standingAt(at).pending.length !== Number('id' in asked)) return undefined;
        if (gistAt(at) === gistAt(last)) return leavesNoMark(world, round) ? round : undefined;
        if (!onlyAsks(at) || standingAt(at).loop?.folds) return undefined;
        round.unshift(at);
      }
    },
    loopOf: (round) => known.get(nameOf(round)),
    teachesNothing(round) {
      const before = standingAt(round[0].before!).round;
      const isRefused = round.some(
        ({ event: { answer } }) => typeof answer === 'object' && 'error' in answer,
      );
      return isRefused || (before !== undefined && nameOf(before) === nameOf(round));
    },
    mayBeWaiting: (round) =>
      round.some((one) => 'delay' in awaitedIn(one)!) ||
      standingAt(round[0].before!).round !== undefined,
    async study(round) {
      const { rounds, exit } = await outlasting(round);
      known.set(nameOf(round), {
        folds: rounds >= FEWEST_ROUNDS,
        givesUp: exit !== undefined,
      });
    },
  };
}
