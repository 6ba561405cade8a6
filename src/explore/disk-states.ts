// The disk as the search sees it: each state is known once, and each call on it is made once.

import type { DiskCall, DiskFault, Reply, Status } from '../machine/disk/calls.ts';
import type { Disk } from '../machine/disk/disk.ts';
import type { WorldDisk } from '../machine/world.ts';
import type { DiskContents } from '../trace/outcome.ts';
import type { PowerChoice, Survivors } from '../trace/survivors.ts';
import type { Memory } from './memory.ts';

/** After this many new states with no choice between them, telling each apart is a waste. */
const LONG_STRETCH = 32;
/** Past this many bytes the oldest disks are dropped, and made again if they are needed. */
const MOST_KEPT = 200_000_000;
const STATE_BYTES = 400;
const EDGE_BYTES = 200;

const TIMED = ['atime', 'mtime', 'ctime', 'birthtime'].flatMap((name) => [name, `${name}Ms`]);

type Change<Result = unknown> = (disk: Disk) => Result;

interface DiskState {
  id: number;
  /** It never changes. */
  disk?: Disk;
  /** How it was first reached. The starting state keeps its disk. */
  origin?: { from: DiskState; changes: Change[] };
  after: Map<number | string, [result: unknown, next: DiskState]>;
}

export interface DiskStates {
  memory: Memory;
  /** What tells two disks apart, beside what every program sees. */
  parts: { durability: boolean; inspected: boolean };
  /** A program has read a file's times or inode number. */
  onInspected(): void;
  byKey: Map<string, DiskState>;
  kept: Map<DiskState, number>;
  keptBytes: number;
}

export function startingDisk(
  disk: Disk,
  options: Pick<DiskStates, 'memory' | 'parts' | 'onInspected'>,
): SearchedDisk {
  const start: DiskState = { id: 0, disk, after: new Map() };
  const byKey = new Map([[disk.key(options.parts), start]]);
  return new SearchedDisk({ ...options, byKey, kept: new Map(), keptBytes: 0 }, start);
}

/** The disk of one world. */
export class SearchedDisk implements WorldDisk {
  readonly #states: DiskStates;
  #state: DiskState;
  /** A disk of its own, which has had these changes since that state. */
  #own: { disk: Disk; changes: Change[] } | undefined;
  #stretch = 0;

  constructor(states: DiskStates, state: DiskState) {
    this.#states = states;
    this.#state = state;
  }

  /** Equal for disks that will behave alike. */
  get id(): number {
    return this.#identify().id;
  }

  fork(): SearchedDisk {
    this.#stretch = 0;
    return new SearchedDisk(this.#states, this.#identify());
  }

  apply(process: number, call: DiskCall, now = 0, fault?: DiskFault): Reply {
    const { memory, parts, onInspected } = this.#states;
    const plain = memory.numberOf(call) * 2 ** 20 + process;
    const edge =
      parts.inspected || fault
        ? `${plain} ${parts.inspected && now} ${memory.numberOf(fault)}`
        : plain;
    return this.#change(edge, (disk) => {
      const reply = { ...disk.apply(process, call, now, fault) };
      if ('error' in reply || call.op !== 'stat' || !call.inspect || parts.inspected) return reply;
      if (!call.forStats) onInspected();
      return { ...reply, result: withoutTimes(reply.result as Status, onInspected) };
    });
  }

  release(process: number): void {
    this.#change(-1 - process, (disk) => disk.release(process));
  }

  cutPower(survivors: Survivors): PowerChoice[] {
    // Only a trace tells what was at risk, and keeping that for each cut would fill the memory.
    this.#change(JSON.stringify(survivors), (disk) => void disk.cutPower(survivors));
    return [];
  }

  contents(): DiskContents {
    return this.current().contents();
  }

  canSurvive(survivors: Survivors): boolean {
    return this.current().canSurvive(survivors);
  }

  /** To be read, and not changed. */
  current(): Disk {
    return this.#own?.disk ?? diskOf(this.#states, this.#state);
  }

  #change<Result>(edge: number | string, change: Change<Result>): Result {
    if (this.#own) {
      this.#own.changes.push(change);
      return change(this.#own.disk);
    }
    const from = this.#state;
    const known = from.after.get(edge);
    if (known) {
      this.#state = known[1];
      return known[0] as Result;
    }
    this.#own = { disk: this.current().clone(), changes: [change] };
    const result = change(this.#own.disk);
    if (++this.#stretch < LONG_STRETCH) {
      from.after.set(edge, [result, this.#identify()]);
      this.#states.memory.bytes += EDGE_BYTES;
    }
    return result;
  }

  #identify(): DiskState {
    if (!this.#own) return this.#state;
    const { memory, parts, byKey } = this.#states;
    const { disk, changes } = this.#own;
    const key = disk.key(parts);
    if (!byKey.has(key)) {
      const state = { id: byKey.size, origin: { from: this.#state, changes }, after: new Map() };
      byKey.set(key, state);
      keep(this.#states, state, disk);
      memory.bytes += STATE_BYTES * changes.length;
    }
    this.#own = undefined;
    return (this.#state = byKey.get(key)!);
  }
}

function diskOf(states: DiskStates, state: DiskState): Disk {
  if (state.disk) return state.disk;
  const route: Change[][] = [];
  let nearest = state;
  for (; !nearest.disk; nearest = nearest.origin!.from) route.push(nearest.origin!.changes);
  const disk = nearest.disk.clone();
  for (const change of route.reverse().flat()) change(disk);
  keep(states, state, disk);
  return disk;
}

function keep(states: DiskStates, state: DiskState, disk: Disk): void {
  for (const [oldest, weight] of states.kept) {
    if (states.keptBytes < MOST_KEPT) break;
    oldest.disk = undefined;
    states.kept.delete(oldest);
    states.keptBytes -= weight;
  }
  const weight = (state.disk = disk).weight();
  states.kept.set(state, weight);
  states.keptBytes += weight;
}

/** Leaves out what differs between merged states, and calls `tell` if a program wants it. */
function withoutTimes(status: Status, tell: () => void): Status {
  function watch(stats: object): void {
    for (const name of ['ino', ...TIMED, Symbol.for('nodejs.util.inspect.custom')]) {
      const enumerable = typeof name === 'string';
      Object.defineProperty(stats, name, { get: tell, set: tell, enumerable, configurable: true });
    }
  }
  return { ...status, ino: undefined, times: undefined, watch };
}
