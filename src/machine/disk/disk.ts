// The simulated disk. It answers each call at once; the machine decides when a call is made.

import type { DiskContents } from '../../trace/outcome.ts';
import type { PowerChoice, Survivors } from '../../trace/survivors.ts';
import type { DiskEntry } from '../../trace/values.ts';
import { Cache } from './cache.ts';
import type { CallOf, DiskCall, DiskFault, Reply, Success } from './calls.ts';
import { contentsOf, entryLister } from './entries.ts';
import { Failed } from './errors.ts';
import * as handles from './handles.ts';
import { keyOf } from './key.ts';
import type { KeyParts } from './key.ts';
import * as metadata from './metadata.ts';
import * as names from './names.ts';
import { choicesOf } from './power/choices.ts';
import { cutOf, remainsAfter } from './power/cut.ts';
import { everyCut, listsEveryCut } from './power/every-cut.ts';
import { risksOf } from './power/risks.ts';
import { emptyTables, restart, withAllSynced } from './restart.ts';
import { copyState } from './state.ts';
import type { Caller, State, Tables } from './state.ts';

export type { KeyParts };

/** A disk at rest: all durable, nothing open. It never changes, so any number can start from it. */
export interface DiskImage {
  readonly tables: Tables;
}

export interface Disk {
  /** `now` is the machine's clock, in milliseconds. The disk decides what a fault leaves behind. */
  apply(process: number, call: DiskCall, now?: number, fault?: DiskFault): Reply;
  /** Closes the handles of a process that has ended. */
  release(process: number): void;
  /** The survivors of every distinct cut, simplest first. They hold for any disk with this key. */
  powerCuts(): Iterable<Survivors>;
  /** False if `powerCuts` leaves combinations out, because of `COMBINED_CHANGES`. */
  listsEveryCut(): boolean;
  canSurvive(survivors: Survivors): boolean;
  /** Passes over survivors that cannot be. Gives what was at risk, and what is left of each. */
  cutPower(survivors: Survivors): PowerChoice[];
  /** The disk as it would be after syncing everything. */
  image(): DiskImage;
  /** A separate disk with the same handles and the same things at risk. */
  clone(): Disk;
  /** A digest that is equal only for disks that will behave alike. */
  key(parts?: KeyParts): string;
  /** Roughly how many bytes of memory a clone holds that it does not share. */
  weight(): number;
  contents(): DiskContents;
  entries(): DiskEntry[];
}

type Handler<Call> = (caller: Caller, call: Call) => Success;

/** Each call is made by the function of its name. */
const HANDLERS: { [Op in DiskCall['op']]: Handler<CallOf<Op>> } = {
  ...handles,
  ...names,
  ...metadata,
};

/** Roughly the memory of a clone, and of each row of its tables and of its folders' lists. */
const [CLONE_WEIGHT, ROW_WEIGHT] = [1500, 80];

class SimulatedDisk implements Disk {
  #state: State;
  /** Something else holds these tables too, so they are copied before they change. */
  #shared = true;
  /** The bytes of the files that it has changed since it was made. */
  #ownBytes = 0;
  #listEntries?: (state: State) => DiskEntry[];

  constructor(state: State) {
    this.#state = state;
  }

  apply(process: number, call: DiskCall, now = 0, fault?: DiskFault): Reply {
    const reply = this.#answer(process, call, now, fault);
    return this.#state.lower?.hasLinks() ? { ...reply, mayBeLinked: true } : reply;
  }

  #answer(process: number, call: DiskCall, now: number, fault?: DiskFault): Reply {
    const caller = { state: this.#own(), process, now };
    try {
      if (fault?.kind === 'error') handles.failWith(caller, call, fault.code);
      if (call.op === 'write') this.#ownBytes += call.data.length;
      if (fault && call.op === 'write') return handles.writeShort(caller, call);
      return (HANDLERS[call.op] as Handler<DiskCall>)(caller, call);
    } catch (thrown) {
      if (thrown instanceof Failed) return thrown.failure;
      throw thrown;
    }
  }

  release(process: number): void {
    handles.closeAll({ state: this.#own(), process, now: 0 });
  }

  powerCuts(): Iterable<Survivors> {
    this.#shared = true;
    const state = this.#state;
    return { [Symbol.iterator]: () => everyCut(risksOf(state)) };
  }

  listsEveryCut(): boolean {
    return listsEveryCut(risksOf(this.#state));
  }

  canSurvive(survivors: Survivors): boolean {
    return cutOf(risksOf(this.#state), survivors).asAsked;
  }

  cutPower(survivors: Survivors): PowerChoice[] {
    const risks = risksOf(this.#state);
    const cut = cutOf(risks, survivors);
    this.#state = { ...restart(risks.state, remainsAfter(risks, cut)), cache: risks.state.cache };
    this.#shared = false;
    for (const { length } of cut.files.values()) this.#ownBytes += length;
    return choicesOf(risks, cut);
  }

  image(): DiskImage {
    return { tables: withAllSynced(this.#state) };
  }

  clone(): Disk {
    this.#shared = true;
    return new SimulatedDisk(this.#state);
  }

  key(parts: KeyParts = {}): string {
    return keyOf(this.#state, parts);
  }

  weight(): number {
    const { inodes, openFiles, used } = this.#state;
    // A key or an outcome can make a whole copy of a file that was only edited.
    const bytes = this.#ownBytes > 0 ? Math.max(this.#ownBytes, used) : 0;
    return CLONE_WEIGHT + (inodes.size + openFiles.size) * ROW_WEIGHT + bytes;
  }

  contents(): DiskContents {
    return contentsOf(this.#state);
  }

  entries(): DiskEntry[] {
    return (this.#listEntries ??= entryLister())(this.#state);
  }

  #own(): State {
    if (this.#shared) this.#state = copyState(this.#state);
    this.#shared = false;
    return this.#state;
  }
}

export function createDisk(image?: DiskImage): Disk {
  return new SimulatedDisk({ ...(image?.tables ?? emptyTables()), cache: new Cache() });
}
