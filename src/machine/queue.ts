// What a process waits for, in order. It is a treap that never changes, so a search can share it
// between states, and a program with many timers or calls costs no more than it must.

import type { Wait } from './wait.ts';

interface Tree {
  wait: Wait;
  left?: Tree;
  right?: Tree;
}

export type Queue = Tree | undefined;

type Order = (a: Wait, b: Wait) => number;

export const byId: Order = (a, b) => a.id - b.id;
export const byAge: Order = (a, b) => a.age - b.age;
export const byDue: Order = (a, b) => a.due - b.due || a.id - b.id;

/** A scramble of the id, which keeps the tree shallow. */
function rankOf({ wait: { id } }: Tree): number {
  const mixed = Math.imul(id, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
}

/** Everything in `left` comes before everything in `right`. */
function join(left: Queue, right: Queue): Queue {
  if (!left || !right) return left ?? right;
  return rankOf(left) > rankOf(right)
    ? { wait: left.wait, left: left.left, right: join(left.right, right) }
    : { wait: right.wait, left: join(left, right.left), right: right.right };
}

/** What comes before the wait, and what comes after it. */
function split(queue: Queue, at: Wait, order: Order): [Queue, Queue] {
  if (!queue) return [queue, queue];
  const { wait, left, right } = queue;
  if (wait === at) return [left, right];
  const goesLeft = order(at, wait) < 0;
  const [before, after] = split(goesLeft ? left : right, at, order);
  return goesLeft ? [before, { wait, left: after, right }] : [{ wait, left, right: before }, after];
}

export function withWait(queue: Queue, wait: Wait, order: Order): Queue {
  const [before, after] = split(queue, wait, order);
  return join(join(before, { wait, left: undefined, right: undefined }), after);
}

export function without(queue: Queue, wait: Wait, order: Order): Queue {
  return join(...split(queue, wait, order));
}

export function firstOf(queue: Queue): Wait | undefined {
  return queue?.left ? firstOf(queue.left) : queue?.wait;
}

/** For a queue that is in the order `byId`. */
export function find(queue: Queue, id: number): Wait | undefined {
  if (!queue || queue.wait.id === id) return queue?.wait;
  return find(id < queue.wait.id ? queue.left : queue.right, id);
}

/** Appends the waits to `list`, in order. */
export function listOf(queue: Queue, list: Wait[] = []): Wait[] {
  if (queue) {
    listOf(queue.left, list).push(queue.wait);
    listOf(queue.right, list);
  }
  return list;
}
