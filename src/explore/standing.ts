// Where a history stands: what it has pending, and what it has in common with other histories.

import type { History } from '../machine/history.ts';
import type { Event, Request } from '../machine/protocol.ts';
import type { Memory } from './memory.ts';
import { gistOf, type Round } from './rounds.ts';

export interface Loop {
  /** Its rounds are taken for one. */
  folds: boolean;
  givesUp: boolean;
}

export interface Standing {
  /** Equal for histories that are taken to be in the same state. It is the id of the first. */
  likeness: number;
  /** Its calls and timers. Those of like histories correspond by their place in this list. */
  pending: readonly { id: number; gist: number }[];
  /** Numbers for all that it has printed, and for all that it has heard, in whatever order. */
  printed: number;
  heard: number;
  /** It has had several things pending at once. */
  hasOverlapped: boolean;
  /** If it has just come round to ask the same again. */
  round?: Round;
  loop?: Loop;
  /** It is taken for the history at which that round began. */
  isFolded?: boolean;
}

/** An event, in a form that fits all like histories. */
export interface Edge {
  place: number;
  answer: Event['answer'];
}

/** A start and an answer have ids of their own, below 1. */
export function edgeOf({ pending }: Standing, { id, answer }: Event): Edge {
  return { place: id > 0 ? 1 + pending.findIndex((one) => one.id === id) : id, answer };
}

export function eventOf({ pending }: Standing, { place, answer }: Edge): Event {
  return { id: place > 0 ? pending[place - 1].id : place, answer };
}

/** Which handle a file gets depends on when another was closed, so that does not count. */
function heardIn(memory: Memory, { answer }: Event): number {
  const isHandle =
    typeof answer === 'object' && 'result' in answer && typeof answer.result === 'number';
  return Math.imul(memory.numberOf(isHandle ? 'a handle' : answer) + 1, 0x9e3779b1) >>> 8;
}

/** As a history that is like no other. */
export function standingAfter(memory: Memory, history: History, last?: Standing): Standing {
  const { id, event, requests } = history;
  const isOver = (one: { id: number }): boolean =>
    one.id === event.id ||
    requests.some((request) => request.kind === 'clear' && request.id === one.id);
  const made = requests.filter(
    (request) => 'id' in request && request.kind !== 'clear',
  ) as (Request & { id: number })[];
  const pending = [
    ...(last?.pending ?? []),
    ...made.map((request) => ({ id: request.id, gist: gistOf(memory, request) })),
  ]
    .filter((one) => !isOver(one))
    .sort((a, b) => a.gist - b.gist);
  const prints = requests.filter(({ kind }) => kind === 'print');
  return {
    likeness: id,
    pending,
    printed: prints.length > 0 ? memory.numberOfAll(last?.printed, prints) : (last?.printed ?? -1),
    heard: (last?.heard ?? 0) + heardIn(memory, event),
    hasOverlapped: pending.length > 1 || (last?.hasOverlapped ?? false),
    round: undefined,
    loop: undefined,
    isFolded: false,
  };
}
