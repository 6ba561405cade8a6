// The disk as the search sees it: each state is kept once, and each call on it is made once.

import type { DiskCall, Reply, Status } from '../machine/disk/calls.ts';
import type { Disk } from '../machine/disk/disk.ts';
import { keyOfDisk, type KeyParts } from '../machine/disk/key.ts';
import type { WorldDisk } from '../machine/world.ts';
import type { PowerChoice } from '../trace/moves.ts';
import { COST, type Ledger } from './ledger.ts';

/** After this many new states with no choice between them, keeping each is a waste. */
const LONG_STRETCH = 32;

const TIMED = ['atime', 'mtime', 'ctime', 'birthtime'].flatMap((name) => [name, `${name}Ms`]);

interface DiskState {
  id: number;
  /** It never changes. */
  disk: Disk;
  after: Map<number | string, [result: unknown, next: DiskState]>;
  atRisk?: PowerChoice[];
  files?: Record<string, string>;
}

export interface Shelf {
  ledger: Ledger;
  parts: Required<KeyParts>;
  states: Map<string, DiskState>;
}

export class KnownDisk implements WorldDisk {
  readonly #shelf: Shelf;
  /** A kept state or, in a long stretch, a disk of its own. */
  #at: DiskState | Disk;
  #stretch = 0;

  constructor(shelf: Shelf, at: DiskState | Disk) {
    this.#shelf = shelf;
    this.#at = at;
  }

  /** Equal for disks that will behave alike. */
  get id(): number {
    return this.#keep().id;
  }

  fork(): KnownDisk {
    return new KnownDisk(this.#shelf, this.#keep());
  }

  apply(process: number, call: DiskCall, now = 0): Reply {
    const { ledger, parts } = this.#shelf;
    const edge = ledger.numberOf(call) * 2 ** 20 + process;
    return this.#change(parts.inspected ? `${edge} ${now}` : edge, (disk) => {
      const reply = disk.apply(process, call, now);
      if ('error' in reply) return reply;
      // A process is not told what changed, so that must not tell its histories apart.
      const told = { ...reply, changed: [] };
      if (call.op !== 'stat' || !call.inspect || parts.inspected) return told;
      ledger.timeSeen ||= !call.forStats;
      return { ...told, result: withoutTimes(reply.result as Status, ledger) };
    });
  }

  release(process: number): void {
    this.#change(-1 - process, (disk) => disk.release(process));
  }

  cutPower(survivors: Record<string, string>): PowerChoice[] {
    return this.#change(JSON.stringify(survivors), (disk) => disk.cutPower(survivors));
  }

  powerChoices(): PowerChoice[] {
    const at = this.#at;
    return 'disk' in at ? (at.atRisk ??= at.disk.powerChoices()) : at.powerChoices();
  }

  files(): Record<string, string> {
    const at = this.#at;
    return 'disk' in at ? (at.files ??= at.disk.files()) : at.files();
  }

  #change<Result>(edge: number | string, act: (disk: Disk) => Result): Result {
    const from = this.#at;
    if (!('disk' in from)) return act(from);
    const known = from.after.get(edge);
    if (known) {
      this.#at = known[1];
      return known[0] as Result;
    }
    const result = act((this.#at = from.disk.clone()));
    if (++this.#stretch < LONG_STRETCH) from.after.set(edge, [result, this.#keep()]);
    return result;
  }

  #keep(): DiskState {
    if ('disk' in this.#at) return this.#at;
    const { ledger, parts, states } = this.#shelf;
    const key = keyOfDisk(this.#at, parts);
    ledger.work += COST.event + key.length * COST.character;
    if (!states.has(key)) states.set(key, { id: states.size, disk: this.#at, after: new Map() });
    return (this.#at = states.get(key)!);
  }
}

/** Leaves out what differs between merged states, and tells the ledger if a program wants it. */
function withoutTimes({ kind, mode, size, nlink }: Status, ledger: Ledger): Status {
  const tell = (): void => void (ledger.timeSeen = true);
  function watch(stats: object): void {
    for (const name of ['ino', ...TIMED, Symbol.for('nodejs.util.inspect.custom')]) {
      const enumerable = typeof name === 'string';
      Object.defineProperty(stats, name, { get: tell, set: tell, enumerable, configurable: true });
    }
  }
  return { kind, mode, size, nlink, watch };
}
