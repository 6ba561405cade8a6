// The stream of random numbers that a process of any language draws from.

/** Gives numbers from 0 up to 1. */
export function createRandom(seed: number, pid: number): () => number {
  let state = Math.imul(pid, 0x85ebca6b) ^ Math.imul(seed, 0x9e3779b1);
  // Mulberry32.
  function word(): number {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return (mixed ^ (mixed >>> 14)) >>> 0;
  }
  return function random() {
    return (word() * 2 ** 21 + (word() >>> 11)) / 2 ** 53;
  };
}
