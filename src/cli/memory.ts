// Keeps memory in bounds, and stops a program that allocates without end before V8 itself gives up.

import { getHeapStatistics, setFlagsFromString } from 'node:v8';

const LOOK_EVERY_MS = 20;
const MOST_BYTES = 1_500_000_000;

/**
 * By default V8 lets the heap grow to four times what is in use, so garbage would end a search at
 * its bound. The setting holds for the whole process, so only the command makes it.
 */
export function collectSooner(): void {
  setFlagsFromString('--heap-growing-percent=75');
}

/** Of this thread alone, with its buffers. */
export function threadMemory(): number {
  const { total_heap_size: heap, external_memory: buffers } = getHeapStatistics();
  return heap + buffers;
}

/** The returned function is cheap to call often. `stop` must not return. */
export function memoryGuard(stop: (message: string) => void): () => void {
  const most = Math.min(MOST_BYTES, getHeapStatistics().heap_size_limit * 0.6);
  let lookedAt = 0;
  return () => {
    const now = performance.now();
    if (now < lookedAt + LOOK_EVERY_MS) return;
    lookedAt = now;
    if (threadMemory() > most)
      stop(`Stopped at the limit of ${Math.round(most / 1e6)} MB of memory.`);
  };
}
