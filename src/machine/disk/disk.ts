// The simulated disk. It answers each call at once; the machine decides when a call is made.

import type { Fault } from '../../trace/faults.ts';
import { EVERYTHING, type Footprint } from '../../trace/footprint.ts';
import { LIMITS } from '../../trace/limits.ts';
import type { DiskContents } from '../../trace/outcome.ts';
import type { PowerChoice, Survivors } from '../../trace/survivors.ts';
import type { DiskEntry } from '../../trace/values.ts';
import { amended } from '../amended.ts';
import { Account } from './account.ts';
import { Cache } from './cache.ts';
import type { CallOf, DiskCall, DiskEffect, Reply, Success } from './calls.ts';
import { contentsOf, entryLister } from './entries.ts';
import { Failed } from './errors.ts';
import { breakCall, pagesOf } from './faults.ts';
import * as handles from './handles.ts';
import { setTimes } from './inodes.ts';
import { keyOf } from './key.ts';
import type { KeyParts } from './key.ts';
import { footprintOfListing, pathsHolding } from './listing.ts';
import * as metadata from './metadata.ts';
import * as names from './names.ts';
import { choicesOf } from './power/choices.ts';
import { cutOf, remainsAfter } from './power/cut.ts';
import { doubtsOf, type Doubts } from './power/doubts.ts';
import { risksOf, type Risks } from './power/risks.ts';
import { emptyTables, restart, withAllSynced } from './restart.ts';
import { copyState, openFileKey } from './state.ts';
import type { Caller, OpenFile, State, Tables } from './state.ts';

export type { KeyParts };

/** A disk at rest: all durable, nothing open. It never changes, so any number can start from it. */
export interface DiskImage {
  readonly tables: Tables;
}

type Handler<Call> = (caller: Caller, call: Call) => Success;

const { open, close, read, write, truncate, fsync } = handles;
const { mkdir, symlink, link, unlink, rmdir, rename } = names;

/** Each call is made by the function of its name. */
const HANDLERS: { [Op in DiskCall['op']]: Handler<CallOf<Op>> } = {
  ...{ open, close, read, write, truncate, fsync },
  ...{ mkdir, symlink, link, unlink, rmdir, rename },
  ...metadata,
};

export const DISK_OPS = Object.keys(HANDLERS);

const READS = ['stat', 'statfs', 'access', 'readdir', 'readlink', 'realpath'];

export function onlyReads(call: DiskCall): boolean {
  return call.op === 'read' ? call.handle === undefined : READS.includes(call.op);
}

/** While it holds less, no order of the processes' calls could fill the disk. */
const ROOMY = LIMITS.disk / (2 * LIMITS.processes);

/** Roughly the memory of a clone, and of each row of its tables and of its folders' lists. */
const [CLONE_WEIGHT, ROW_WEIGHT] = [1500, 80];

export class Disk {
  #state: State;
  /** Something else holds these tables too, so they are copied before they change. */
  #shared = true;
  /** The bytes of the files that it has changed since it was made. */
  #ownBytes = 0;
  #risks?: Risks;
  #contents?: DiskContents;
  #listEntries?: (state: State) => DiskEntry[];

  constructor(state: State, risks?: Risks) {
    this.#state = state;
    this.#risks = risks;
  }

  /** `timeOf` gives the time that changed files carry. The disk decides what a fault leaves. */
  perform(
    process: number,
    call: DiskCall,
    fault?: Fault,
    timeOf: (footprint: Footprint) => number = () => 0,
  ): DiskEffect {
    const state = onlyReads(call) && !fault ? this.#state : this.#own();
    const account = (state.account = new Account());
    const caller = { state, process };
    const wasRoomy = state.used <= ROOMY;
    let reply: Reply;
    try {
      reply = fault
        ? breakCall(caller, call, fault)
        : (HANDLERS[call.op] as Handler<DiskCall>)(caller, call);
    } catch (thrown) {
      if (!(thrown instanceof Failed)) throw thrown;
      reply = thrown.failure;
    }
    if (call.op === 'write') this.#ownBytes += call.data.length;
    const isCrowded =
      !wasRoomy || state.used > ROOMY || ('error' in reply && reply.limit === 'disk');
    if (isCrowded) account.note('writes', EVERYTHING);
    const { footprint, dated, closed } = account;
    if (dated.length > 0) setTimes(state, dated, timeOf(footprint));
    return { reply, footprint, closed };
  }

  /** Closes the handles of a process that has ended. */
  release(process: number): void {
    if (![...this.#state.openFiles.values()].some((file) => file.process === process)) return;
    const state = this.#own();
    state.account = new Account();
    handles.closeAll({ state, process });
  }

  openFile(process: number, handle: number): OpenFile | undefined {
    return this.#state.openFiles.get(openFileKey(process, handle));
  }

  /** How many pages of its file this write would touch. */
  pagesOf(process: number, call: CallOf<'write'>): number {
    return pagesOf({ state: this.#state, process }, call);
  }

  /** All that a power cut now would leave open. It holds for any disk with this key. */
  doubts(): Doubts {
    return doubtsOf(this.#risksNow());
  }

  canSurvive(survivors: Survivors): boolean {
    return cutOf(this.#risksNow(), survivors).asAsked;
  }

  /** What is at risk, and what this cut would leave of each. */
  choicesAt(survivors: Survivors): PowerChoice[] {
    const risks = this.#risksNow();
    return choicesOf(risks, cutOf(risks, survivors));
  }

  /** Passes over survivors that cannot be. */
  cutPower(survivors: Survivors): void {
    const risks = this.#risksNow();
    const cut = cutOf(risks, survivors);
    this.#state = amended(this.#state, restart(risks.state, remainsAfter(risks, cut)));
    this.#shared = false;
    this.#risks = this.#contents = undefined;
    for (const { length } of cut.files.values()) this.#ownBytes += length;
  }

  /** The disk as it would be after syncing everything. */
  image(): DiskImage {
    return { tables: withAllSynced(this.#state) };
  }

  /** A separate disk with the same handles and the same things at risk. */
  clone(): Disk {
    this.#shared = true;
    return new Disk(this.#state, this.#risks);
  }

  /** True of a clone until anything is done that could change it. */
  isUntouched(): boolean {
    return this.#shared;
  }

  /** A digest that is equal only for disks that will behave alike. */
  key(parts: KeyParts = {}): string {
    return keyOf(this.#state, parts);
  }

  /** Roughly how many bytes of memory a clone holds that it does not share. */
  weight(): number {
    const { inodes, openFiles, used } = this.#state;
    // A key or an outcome can make a whole copy of a file that was only edited.
    const bytes = this.#ownBytes > 0 ? Math.max(this.#ownBytes, used) : 0;
    return CLONE_WEIGHT + (inodes.size + openFiles.size) * ROW_WEIGHT + bytes;
  }

  contents(): DiskContents {
    return (this.#contents ??= contentsOf(this.#state));
  }

  /** What these paths of the `contents` depend on or, without any, all of them. */
  footprintOfContents(paths?: string[]): Footprint {
    return footprintOfListing(this.#state, paths);
  }

  pathsHolding(ino: number, digest: string): string[] {
    return pathsHolding(this.#state, ino, digest);
  }

  entries(): DiskEntry[] {
    return (this.#listEntries ??= entryLister())(this.#state);
  }

  #risksNow(): Risks {
    this.#shared = true;
    return (this.#risks ??= risksOf(this.#state));
  }

  #own(): State {
    if (this.#shared) this.#state = copyState(this.#state);
    this.#shared = false;
    this.#risks = this.#contents = undefined;
    return this.#state;
  }
}

/** The seed decides the order of raw listings, and which inode numbers are used again. */
export function createDisk(image?: DiskImage, seed = 0): Disk {
  const tables = image?.tables ?? emptyTables();
  return new Disk({ ...tables, seed, cache: new Cache(), account: new Account() });
}
