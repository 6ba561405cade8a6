// A search cannot look inside a process, so it takes two histories for the same state in two cases.
//
// - One is the other with failed tries in between. That is an assumption, since a process may count
//   its tries. So the search also lets it use them all up, and follows some of those histories.
// - They have heard the same in another order. That is checked in full: each gets every event that
//   the other has had. It costs what their histories cost apart, and not the product over processes.
//
// If two such histories ever act differently, the search starts again without that case.

import { amended } from '../machine/amended.ts';
import type { Histories, History } from '../machine/history.ts';
import { isQuestion, type Event } from '../machine/protocol.ts';
import type { Process, World } from '../machine/world.ts';
import { createLoops, type Loops } from './loops.ts';
import type { Memory } from './memory.ts';
import { gistOf, type Round } from './rounds.ts';
import { edgeOf, eventOf, standingAfter, type Edge, type Standing } from './standing.ts';

const STANDING_BYTES = 400;

/** `unused` until two histories are taken for one, and `dropped` once that has proved wrong. */
type Use = 'unused' | 'made' | 'dropped';

export interface Likenesses {
  loops: Loops;
  folding: Use;
  reordering: Use;
  /** Nothing while the process has no others beside it. */
  standingOf(world: World, process: Process): Standing | undefined;
  isInRound(world: World, process: Process): boolean;
  /** What must be done before `standingOf` can be asked in this world, if anything. */
  study(world: World): (() => Promise<void>) | undefined;
  /** Whether no reordered history is left to be checked. */
  isChecked(): boolean;
  check(isLate: () => boolean): Promise<void>;
}

/** What has followed the histories of one likeness. */
interface Sequels {
  members: History[];
  /** By the edge's key, and then by the number of what was done next. */
  edges: Map<string, Edge & { next: Map<number, { likeness: number; delays: number }> }>;
}

export function createLikenesses(memory: Memory, histories: Histories): Likenesses {
  let standings: (Standing | undefined)[] = [];
  const sequels = new Map<number, Sequels>();
  /** The first history to have heard, printed and asked for certain things. */
  const byContent = new Map<number, Standing>();
  /** The likenesses that are somewhere in a round that has been folded. */
  const inRounds = new Set<number>();
  const unchecked = new Set<Sequels>();
  const loops = createLoops(memory, histories, ({ id }) => standings[id]!);
  let anyWorld: World;

  const applies = ({ processes, left }: World): boolean => processes.length > 1 && !left;

  function sequelsOf({ likeness }: Standing): Sequels {
    if (!sequels.has(likeness)) sequels.set(likeness, { members: [], edges: new Map() });
    return sequels.get(likeness)!;
  }

  function drop(): void {
    likenesses[likenesses.reordering === 'made' ? 'reordering' : 'folding'] = 'dropped';
    standings = [];
    for (const known of [sequels, byContent, unchecked, inRounds]) known.clear();
  }

  function reordered(history: History, own: Standing): Standing | undefined {
    const { identity, requests } = history;
    const mayMerge = likenesses.reordering !== 'dropped' && likenesses.folding !== 'made';
    if (!own.hasOverlapped || !mayMerge) return undefined;
    // A timer's place among the others depends on the turn in which it was set.
    if (own.pending.some(({ gist }) => gist === memory.numberOf('timer'))) return undefined;
    const question = isQuestion(requests.at(-1)) && requests.at(-1);
    const key = memory.numberOfAll(
      histories.rootOf(identity).id,
      own.heard,
      own.printed,
      own.pending.map(({ gist }) => gist),
      question,
    );
    const first = byContent.get(key);
    if (first) likenesses.reordering = 'made';
    else byContent.set(key, own);
    return first;
  }

  /** Nothing if the history shows that two were wrongly taken for one. */
  function likenessOf(history: History, own: Standing, last: Standing): number | undefined {
    const edge = edgeOf(last, history.event);
    const key = `${edge.place} ${memory.numberOf(edge.answer)}`;
    const after = sequelsOf(last);
    if (!after.edges.has(key)) {
      after.edges.set(key, amended(edge, { next: new Map() }));
      if (after.members.length > 1) unchecked.add(after);
    }
    const { next } = after.edges.get(key)!;
    const done = memory.numberOfAll(history.requests.map((request) => gistOf(memory, request)));
    const delays = memory.numberOfAll(
      history.requests.map((request) => 'delay' in request && request.delay),
    );
    const same = next.get(done);
    if (same)
      return same.delays === delays || inRounds.has(same.likeness) ? same.likeness : undefined;
    // To leave a round that another goes on with is to give up. Any other difference is a surprise.
    const others = [...next.values()];
    if (others.length > 0 && !others.some(({ likeness }) => inRounds.has(likeness)))
      return undefined;
    const likeness = reordered(history, own)?.likeness ?? own.likeness;
    next.set(done, { likeness, delays });
    return likeness;
  }

  /** Gives the history its standing, unless that drops them all, or it ends a round that has to be studied first. */
  function stand(history: History, mayStudy: boolean): Round | undefined {
    const last = history.before && standings[history.before.id];
    const own = standingAfter(memory, history, last);
    own.round = last && loops.roundAt(anyWorld, history);
    own.loop = own.round && loops.loopOf(own.round);
    if (mayStudy && own.round && !own.loop && loops.mayBeWaiting(own.round)) return own.round;
    const folds = own.loop?.folds && likenesses.folding !== 'dropped';
    if (folds) likenesses.folding = 'made';
    // The check of reordered histories would go round a loop for ever.
    if (likenesses.folding === 'made' && likenesses.reordering === 'made') return void drop();
    if (folds && loops.teachesNothing(own.round!)) {
      for (const { before } of own.round!) inRounds.add(standings[before!.id]!.likeness);
      const { likeness, heard } = standings[own.round![0].before!.id]!;
      Object.assign(own, { likeness, heard, isFolded: true });
    } else if (last) {
      const likeness = likenessOf(history, own, last);
      if (likeness === undefined) return void drop();
      own.likeness = likeness;
      const kin = sequelsOf(own);
      if (own.hasOverlapped && kin.members.push(history) > 1) unchecked.add(kin);
    }
    standings[history.id] = own;
    memory.bytes += STANDING_BYTES;
  }

  function standLine(history: History, mayStudy: boolean): Round | undefined {
    while (!standings[history.id]) {
      const line: History[] = [];
      for (let at: History | undefined = history; at && !standings[at.id]; at = at.before)
        line.push(at);
      for (const each of line.reverse()) {
        const round = stand(each, mayStudy);
        if (round) return round;
        if (!standings[each.id]) break;
      }
    }
  }

  /** An event that a like history has had, and that this one has yet to be judged on. */
  function untriedEvent(history: History): Event | undefined {
    const standing = standings[history.id];
    if (!standing || likenesses.reordering !== 'made') return undefined;
    for (const edge of sequelsOf(standing).edges.values()) {
      const event = eventOf(standing, edge);
      const known = histories.known(history, event);
      if (!known) return event;
      standLine(known, false);
      if (likenesses.reordering !== 'made') return undefined;
    }
  }

  const likenesses: Likenesses = {
    loops,
    folding: 'unused',
    reordering: 'unused',
    standingOf: (world, { history }) => (applies(world) ? standings[history.id] : undefined),
    isInRound: (world, process) =>
      inRounds.has(likenesses.standingOf(world, process)?.likeness ?? -1),
    study(world) {
      anyWorld = world;
      for (const { history } of applies(world) ? world.alive : []) {
        const round = standLine(history, true);
        if (round) return () => loops.study(round);
      }
    },
    isChecked: () => likenesses.reordering !== 'made' || unchecked.size === 0,
    async check(isLate) {
      // The set grows while it is walked.
      for (const kin of likenesses.reordering === 'made' ? unchecked : []) {
        for (const member of kin.members) {
          for (let event; (event = untriedEvent(member));) {
            if (isLate()) return;
            await histories.extend(
              member,
              event,
              (next) => (standLine(next, false), untriedEvent(next)),
            );
          }
        }
        unchecked.delete(kin);
      }
    },
  };
  return likenesses;
}
