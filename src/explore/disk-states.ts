// The disk as the search sees it: each state is known once, and each call on it is made once.

import { amended } from '../machine/amended.ts';
import type { Caller, DiskDevice, Effect } from '../machine/devices/device.ts';
import { diskFaults, leavesNoMark, type DiskChange } from '../machine/devices/disk.ts';
import type { DiskCall, Status } from '../machine/disk/calls.ts';
import { DISK_OPS, type Disk, type KeyParts } from '../machine/disk/disk.ts';
import type { Fault } from '../trace/faults.ts';
import type { Footprint } from '../trace/footprint.ts';
import type { Chance } from '../trace/outcome.ts';
import type { PowerChoice, Survivors } from '../trace/survivors.ts';
import type { Memory } from './memory.ts';

/** After this many new calls with no choice between them, remembering each is a waste. */
const LONG_STRETCH = 2;
/** Past this many bytes the oldest disks are dropped, and made again if they are needed. */
const MOST_KEPT = 60_000_000;
const STATE_BYTES = 400;
const EDGE_BYTES = 500;

const TIMED = ['atime', 'mtime', 'ctime', 'birthtime'].flatMap((name) => [name, `${name}Ms`]);

interface DiskState {
  id: number;
  /** It never changes. */
  disk?: Disk;
  /** How it was first reached. The starting state keeps its disk. */
  origin?: { from: DiskState; changes: DiskChange[] };
  after?: Map<number | string, [result: unknown, next: DiskState]>;
}

export interface DiskStates {
  memory: Memory;
  /** What tells two disks apart, beside what every program sees. */
  parts: Required<KeyParts>;
  /** A program has looked at something that is left to chance. */
  onLook(at: Chance): void;
  byKey: Map<string, DiskState>;
  kept: Map<DiskState, number>;
  keptBytes: number;
}

/** With `time`, the call gave files that time, and at another it leads elsewhere. */
type Dated = Effect & { time?: number };

export function startingDisk(
  disk: Disk,
  options: Pick<DiskStates, 'memory' | 'parts' | 'onLook'>,
): DiskDevice {
  const start: DiskState = { id: 0, disk };
  const byKey = new Map([[disk.key(options.parts), start]]);
  return new SearchedDisk({ ...options, byKey, kept: new Map(), keptBytes: 0 }, start);
}

/** The disk of one world. */
class SearchedDisk implements DiskDevice {
  readonly ops = DISK_OPS;
  readonly faultsOf = diskFaults;
  readonly leavesNoMark = leavesNoMark;
  readonly #states: DiskStates;
  #state: DiskState;
  /** A disk of its own, which has had these changes since that state. */
  #own: { disk: Disk; changes: DiskChange[] } | undefined;
  #stretch = 0;

  constructor(states: DiskStates, state: DiskState) {
    this.#states = states;
    this.#state = state;
  }

  /** Equal for disks that will behave alike. */
  get state(): number {
    return this.#identify().id;
  }

  fork(): SearchedDisk {
    this.#stretch = 0;
    return new SearchedDisk(this.#states, this.#identify());
  }

  perform({ process, timeOf }: Caller, call: DiskCall, fault?: Fault): Effect {
    const { memory, parts } = this.#states;
    const plain = memory.numberOf(call) * 2 ** 20 + process;
    let edge = fault ? `${plain} ${memory.numberOf(fault)}` : plain;
    const known = this.#own ? undefined : (this.#state.after?.get(edge)?.[0] as Dated | undefined);
    const now = known?.time === undefined ? undefined : timeOf(known.footprint);
    if (now !== known?.time) edge = `${edge} at ${now}`;

    let time: number | undefined;
    const once = (footprint: Footprint): number => (time ??= timeOf(footprint));
    return this.#change(edge, (disk): Dated => {
      const { reply, footprint, closed } = disk.perform(
        process,
        call,
        fault,
        parts.inspected ? once : undefined,
      );
      return { reply: watched(this.#states, call, reply), footprint, closed, time };
    });
  }

  release(process: number): undefined {
    this.#change(-1 - process, (disk) => disk.release(process));
  }

  cutPower(survivors: Survivors): PowerChoice[] {
    this.#change(JSON.stringify(survivors), (disk) => disk.cutPower(survivors));
    // Only a trace tells what was at risk.
    return [];
  }

  current(): Disk {
    return this.#own?.disk ?? diskOf(this.#states, this.#state);
  }

  #change<Result>(edge: number | string, change: DiskChange<Result>): Result {
    if (this.#own) {
      this.#own.changes.push(change);
      return change(this.#own.disk);
    }
    const from = this.#state;
    const known = from.after?.get(edge);
    if (known) {
      this.#state = known[1];
      return known[0] as Result;
    }
    const disk = this.current().clone();
    const result = change(disk);
    const isLong = ++this.#stretch >= LONG_STRETCH;
    if (isLong || !disk.isUntouched()) this.#own = { disk, changes: [change] };
    if (!isLong) {
      (from.after ??= new Map()).set(edge, [result, this.#identify()]);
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
      const state = { id: byKey.size, origin: { from: this.#state, changes }, after: undefined };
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
  const route: DiskChange[][] = [];
  let nearest = state;
  for (; !nearest.disk; nearest = nearest.origin!.from) route.push(nearest.origin!.changes);
  const disk = nearest.disk.clone();
  for (const change of route.reverse().flat()) change(disk);
  keep(states, state, disk);
  return disk;
}

function keep(states: DiskStates, state: DiskState, disk: Disk): void {
  for (const [oldest, weight] of states.keptBytes < MOST_KEPT ? [] : states.kept) {
    if (states.keptBytes < MOST_KEPT / 2) break;
    oldest.disk = undefined;
    states.kept.delete(oldest);
    states.keptBytes -= weight;
  }
  const weight = (state.disk = disk).weight();
  states.kept.set(state, weight);
  states.keptBytes += weight;
}

/** Notes a look at what is left to chance, and leaves out what differs between merged states. */
function watched(
  { parts, onLook }: DiskStates,
  call: DiskCall,
  reply: Effect['reply'],
): Effect['reply'] {
  if ('error' in reply) return reply;
  if (call.op === 'readdir' && call.raw && (reply.result as unknown[]).length > 1)
    onLook('listing');
  if (call.op !== 'stat' || !call.inspect || parts.inspected) return reply;
  const tell = (): void => onLook('files');
  if (!call.forStats) tell();
  function watch(stats: object): void {
    for (const name of ['ino', ...TIMED, Symbol.for('nodejs.util.inspect.custom')]) {
      const enumerable = typeof name === 'string';
      Object.defineProperty(stats, name, { get: tell, set: tell, enumerable, configurable: true });
    }
  }
  const result = amended(reply.result as Status, { ino: undefined, times: undefined, watch });
  return amended(reply, { result });
}
