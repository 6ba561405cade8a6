// A process that tries again and learns nothing is taken to be in the same state. That is an
// assumption, since it may count its tries. So the search also lets it use them all up, and drops the
// assumption if two histories that it took for the same ever act differently.

import type { Histories, History } from '../machine/history.ts';
import type { Process, World } from '../machine/world.ts';
import type { Memory } from './memory.ts';
import { awaitedIn, gistOf, leavesNoMark, onlyAsks, outlast } from './rounds.ts';
import type { Outlasting, Round } from './rounds.ts';

/** The most events in one round. */
const LONGEST_ROUND = 32;
/** What repeats less often than this may be no loop, and is cheap to search in full. */
const FEWEST_ROUNDS = 2;
const STANDING_BYTES = 250;

export interface Likeness {
  /** Equal for histories that differ only in failed tries. */
  likeness: number;
  /** How many more ids it has used than the one with no failed tries. */
  shift: number;
  /** It is somewhere in a round of a known loop. */
  isInRound: boolean;
}

interface Standing extends Likeness {
  /** How many calls and timers it has pending. */
  open: number;
  /** If it has just come round to ask the same again. */
  round?: Round;
  loop?: Loop;
}

interface Loop {
  /** Its rounds are taken for one. */
  folds: boolean;
  givesUp: boolean;
}

export interface Loops {
  /** `unused` until two histories are taken for one, and `dropped` once that has proved wrong. */
  assumption: 'unused' | 'made' | 'dropped';
  likenessOf(world: World, process: Process): Likeness;
  /** What must be done before `standingOf` can be asked in this world, if anything. */
  study(world: World): (() => Promise<void>) | undefined;
  /** Nothing while the process has nobody to wait for. */
  standingOf(world: World, process: Process): Standing | undefined;
  outlasting(round: Round): Promise<Outlasting>;
}

export function createLoops(memory: Memory, histories: Histories): Loops {
  const standings: (Standing | undefined)[] = [];
  /** By the program and the call that it repeats. */
  const known = new Map<string, Loop>();
  const outlastings = new Map<History, Promise<Outlasting>>();
  /** By a likeness and an event: what was done next, and the likeness of each such history. */
  const sequels = new Map<string, Map<number, Standing>>();

  const applies = ({ processes, left }: World): boolean => processes.length > 1 && !left;
  const gistAt = (history: History): number => gistOf(memory, awaitedIn(history)!);
  const nameOf = (history: History): string => `${history.identity.file} ${gistAt(history)}`;
  const idAt = (history: History): number => (awaitedIn(history) as { id?: number }).id ?? 0;
  const sleepsIn = (round: Round): boolean => round.some((one) => 'delay' in awaitedIn(one)!);

  /** The round that ends here, if the process waits for nothing else and has done nothing else. */
  function roundAt(world: World, last: History): Round | undefined {
    if (!onlyAsks(last) || !('call' in awaitedIn(last)!)) return undefined;
    const round = [last];
    for (let at = last.before!; round.length <= LONGEST_ROUND; at = at.before!) {
      const asked = awaitedIn(at);
      if (!asked || standings[at.id]!.open !== Number('id' in asked)) return undefined;
      if (gistAt(at) === gistAt(last)) return leavesNoMark(world, round) ? round : undefined;
      if (!onlyAsks(at) || standings[at.id]!.loop?.folds) return undefined;
      round.unshift(at);
    }
  }

  /** Gives the round instead, if it is of a loop that has to be studied first. */
  function stand(world: World, history: History): Standing | Round {
    const { before, event, requests } = history;
    if (!before) return { likeness: history.id, shift: 0, open: 0, isInRound: false };
    const last = standings[before.id]!;
    let open = last.open - Number(event.id > 0);
    for (const request of requests) if ('id' in request) open += request.kind === 'clear' ? -1 : 1;

    const round = roundAt(world, history);
    const first = round && standings[round[0].before!.id]!;
    const loop = round && known.get(nameOf(history));
    // Many programs look at a thing twice. One that sleeps in between, or looks thrice, may be waiting.
    if (round && !loop && (sleepsIn(round) || first!.round)) return round;
    if (loop?.folds) {
      const shift = first!.shift + idAt(history) - idAt(round![0].before!);
      if (loops.assumption === 'unused') loops.assumption = 'made';
      return {
        likeness: first!.likeness,
        shift,
        open,
        isInRound: true,
        round,
        loop,
      };
    }

    const { shift } = last;
    const isInRound =
      onlyAsks(history) && (last.isInRound || known.get(nameOf(history))?.folds === true);
    const own = { likeness: history.id, shift, open, isInRound, round, loop };
    const edge = `${last.likeness} ${Math.max(-1, event.id - shift)} ${memory.numberOf(event.answer)}`;
    const gist = memory.numberOfAll(requests.map((request) => gistOf(memory, request)));
    const others = sequels.get(edge) ?? sequels.set(edge, new Map()).get(edge)!;
    const same = others.get(gist);
    if (same) return { ...own, likeness: same.likeness };
    // To leave a round that another goes on with is to give up. Any other difference is a surprise.
    if (!isInRound && [...others.values()].some((other) => !other.isInRound))
      loops.assumption = 'dropped';
    others.set(gist, own);
    return own;
  }

  function roundToStudy(world: World, history: History): Round | undefined {
    const line: History[] = [];
    for (let at: History | undefined = history; at && !standings[at.id]; at = at.before)
      line.push(at);
    for (const each of line.reverse()) {
      const found = stand(world, each);
      if (Array.isArray(found)) return found;
      standings[each.id] = found;
      memory.bytes += STANDING_BYTES;
    }
  }

  const loops: Loops = {
    assumption: 'unused',
    standingOf: (world, { history }) => (applies(world) ? standings[history.id] : undefined),
    likenessOf(world, process) {
      const standing = loops.assumption !== 'dropped' && loops.standingOf(world, process);
      return standing || { likeness: process.history.id, shift: 0, isInRound: false };
    },
    study(world) {
      for (const { history } of applies(world) ? world.alive : []) {
        const round = standings[history.id] ? undefined : roundToStudy(world, history);
        if (!round) continue;
        return async () => {
          const { rounds, exit } = await loops.outlasting(round);
          known.set(nameOf(round.at(-1)!), {
            folds: rounds >= FEWEST_ROUNDS,
            givesUp: exit !== undefined,
          });
        };
      }
    },
    outlasting(round) {
      const last = round.at(-1)!;
      if (!outlastings.has(last)) outlastings.set(last, outlast(memory, histories, round));
      return outlastings.get(last)!;
    },
  };
  return loops;
}
