// The branches that a search has yet to follow, by their number of faults and then of switches.

import type { Covered } from '../trace/outcome.ts';
import type { Branch } from './branch.ts';

interface Line {
  branches: (Branch | undefined)[];
  head: number;
}

export class Frontier {
  readonly #lines: Line[][];

  constructor(maxFaults: number) {
    this.#lines = Array.from({ length: maxFaults + 1 }, () => []);
  }

  add(branch: Branch): void {
    (this.#lines[branch.faults][branch.switches] ??= { branches: [], head: 0 }).branches.push(
      branch,
    );
  }

  /** For a run that was put aside, which goes on before any other like it. */
  addFirst(branch: Branch): void {
    const line = this.#lines[branch.faults][branch.switches];
    if (line?.head > 0) line.branches[--line.head] = branch;
    else this.add(branch);
  }

  /** Takes out the oldest of the branches with this many faults and the fewest switches. */
  take(faults: number): Branch | undefined {
    const line = this.#lines[faults][this.#fewestSwitches(faults)];
    if (!line) return undefined;
    const branch = line.branches[line.head];
    line.branches[line.head++] = undefined;
    return branch;
  }

  has(faults: number): boolean {
    return faults < this.#lines.length && this.#fewestSwitches(faults) >= 0;
  }

  /** A run with a fault starts as one with fewer, so it is covered no further than those are. */
  covered(): Covered[] {
    let open = Infinity;
    return this.#lines.map((_, faults) => {
      if (this.has(faults)) open = Math.min(open, this.#fewestSwitches(faults));
      return open === Infinity ? 'all' : open - 1;
    });
  }

  #fewestSwitches(faults: number): number {
    return this.#lines[faults].findIndex((line) => line && line.head < line.branches.length);
  }
}
