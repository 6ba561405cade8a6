// Copies the parts of the interpreter's memory that a process can change, to put them back later.

import type { Instance } from './instance.ts';

type Range = [start: number, end: number];

/** A constant that the linker has put near the end of the constants, which come first. */
const LATE_CONSTANT = '_ZNSt3__223__DOUBLE_POW5_INV_SPLITE';
/** Free blocks of these sizes are left out, but for `malloc`'s own notes at each end. */
const [LARGEST_HOLE, SMALLEST_HOLE, NOTES] = [2 ** 20, 2 ** 12, 64];

/** Finds the free blocks of the heap by taking them all, and then gives them back. */
function holesIn({ c }: Instance): Range[] {
  const taken: Range[] = [];
  const limit = c.malloc_footprint();
  c.malloc_set_footprint_limit(limit);
  for (let size = LARGEST_HOLE; size >= SMALLEST_HOLE; size /= 2) {
    for (let at = c.malloc(size); at; at = c.malloc(size)) taken.push([at, at + size]);
  }
  c.malloc_set_footprint_limit(-1);
  for (const [at] of taken) c.free(at);
  return taken.map(([start, end]): Range => [start + NOTES, end - NOTES]).sort(([a], [b]) => a - b);
}

/** Gives a function that puts all back as it is now, even from the middle of a call. */
export function snapshotOf(instance: Instance): () => void {
  const { c, memory, addressOf, stackPointer } = instance;
  // The stack lies between the variables and the heap, and is empty between two calls.
  const stack: Range = [addressOf('__stack_low'), addressOf('__stack_high')];
  const holes = holesIn(instance);
  const end = c.sbrk(0);
  let from = addressOf(LATE_CONSTANT);
  const parts = [stack, ...holes, [end, end]].map(([start, next]) => {
    const part = { at: from, bytes: memory.bytes.slice(from, start) };
    from = next;
    return part;
  });
  return () => {
    for (const { at, bytes } of parts) memory.bytes.set(bytes, at);
    stackPointer.value = stack[1];
  };
}
