// The simulated disk. It answers each call at once; the machine decides when a call is made.

import { Buffer } from 'node:buffer';
import type { PowerChoice, Survivors } from '../../trace/survivors.ts';
import type { DiskEntry } from '../../trace/values.ts';
import type { CallOf, DiskCall, DiskFault, Reply, Success } from './calls.ts';
import { entriesOf, filesOf } from './entries.ts';
import { codeOf, ERROR_CODES, Failed } from './errors.ts';
import { close, closeAll, fsync, open, read, truncate, write, writeShort } from './handles.ts';
import { childrenOf, inodeAt } from './inode.ts';
import { digest, NO_BYTES } from './digest.ts';
import { keyOfDisk, type KeyParts } from './key.ts';
import { access, chmod, readdir, readlink, realpath, stat, utimes } from './metadata.ts';
import { link, mkdir, rename, rmdir, symlink, unlink } from './names.ts';
import { canSurvive, keepSurvivors, powerChoices, powerCuts } from './power.ts';
import { sync } from './sync.ts';
import { copyStore, durableInodes, emptyStore, restart } from './volume.ts';
import type { Caller, Store } from './volume.ts';

/** A disk at rest: all durable, nothing open. It never changes, so any number can start from it. */
export interface DiskImage {
  readonly store: Store;
}

/** All that is on a disk, sorted by path. */
export interface DiskContents {
  /** The text of each file. */
  files: Record<string, string>;
  /** In base64, each file that is not valid UTF-8. */
  bytes: Record<string, string>;
  /** The empty folders. */
  folders: string[];
  /** The target of each symbolic link. */
  links: Record<string, string>;
}

export interface Disk {
  /** `now` is the machine's clock, in milliseconds. */
  apply(process: number, call: DiskCall, now?: number, fault?: DiskFault): Reply;
  contents(): DiskContents;
  /** A digest that is equal only for disks that will behave alike. */
  key(parts?: KeyParts): string;
  /** Roughly how many bytes of memory a clone holds. */
  weight(): number;
  /** The survivors of every distinct power cut, simplest first. */
  powerCuts(): Iterable<Survivors>;
  /** False if `powerCuts` leaves combinations out, because of `COMBINED_CHANGES`. */
  listsEveryCut(): boolean;
  canSurvive(survivors: Survivors): boolean;
  /** Closes the handles of a process that has ended. */
  release(process: number): void;
  /** What is at risk now. Each is `chosen` as a cut with no survivors would leave it. */
  powerChoices(): PowerChoice[];
  cutPower(survivors: Record<string, string>): PowerChoice[];
  /** The disk as it would be after syncing everything. */
  image(): DiskImage;
  /** A separate disk with the same handles and the same things at risk. */
  clone(): Disk;
  files(): Record<string, string>;
  entries(): DiskEntry[];
  /** For `keyOfDisk`, which only a search needs, and so is no method. */
  store(): Store;
}

type Handler<Call> = (caller: Caller, call: Call) => Success;

const HANDLERS: { [Op in DiskCall['op']]: Handler<CallOf<Op>> } = {
  ...{ open, read, write, truncate, fsync, close },
  ...{ mkdir, rmdir, rename, link, symlink, unlink },
  ...{ stat, access, chmod, utimes, readdir, readlink, realpath },
};

function settled(store: Store): Store {
  const root = inodeAt(copyStore(store).root);
  const inodes = [root];
  for (const inode of inodes) {
    sync(inode);
    for (const [, child] of childrenOf(inode)) inodes.push(child);
  }
  let ino = 0;
  for (const inode of durableInodes(root)) inode.ino = ++ino;
  return restart(root);
}

function diskOn(store: Store): Disk {
  let entries: DiskEntry[] = [];
  const disk: Disk = {
    contents() {
      const all = entriesOf(store, []);
      const parents = new Set(all.map(({ path }) => path.replace(/\/?[^/]*$/, '')));
      const bytes = all.flatMap(({ path, bytes }) =>
        bytes ? [[path, Buffer.from(bytes).toString('base64')]] : [],
      );
      const links = all.filter(({ kind }) => kind === 'link').map(({ path, text }) => [path, text]);
      const empty = all.filter(({ kind, path }) => kind === 'folder' && !parents.has(path));
      return {
        files: filesOf(store),
        bytes: Object.fromEntries(bytes),
        folders: empty.map(({ path }) => path),
        links: Object.fromEntries(links),
      };
    },
    key(parts) {
      const text = Buffer.from(keyOfDisk(disk, parts));
      return [digest(NO_BYTES, text), digest([0, 3, 4], text)].join();
    },
    weight: () => 4000,
    powerCuts: () => powerCuts(powerChoices(store)),
    listsEveryCut: () => true,
    canSurvive: (survivors) => canSurvive(powerChoices(store), survivors),
    apply(process, call, now = 0, fault) {
      try {
        if (fault?.kind === 'error') {
          if (call.op === 'close') close({ store, process, now }, call as CallOf<'close'>);
          return { error: fault.code };
        }
        if (fault && call.op === 'write') return writeShort({ store, process, now }, call);
        const handler = HANDLERS[call.op] as Handler<DiskCall>;
        return handler({ store, process, now }, call);
      } catch (thrown) {
        if (thrown instanceof Failed) return thrown.failure;
        const error = codeOf(thrown);
        // memfs refused the call.
        if (error && ERROR_CODES.includes(error)) return { error };
        throw thrown;
      }
    },
    cutPower(survivors) {
      const choices = keepSurvivors(store, survivors);
      store = Object.assign(restart(inodeAt(store.root)), { made: store.made });
      return choices;
    },
    release: (process) => closeAll({ store, process, now: 0 }),
    image: () => ({ store: settled(store) }),
    powerChoices: () => powerChoices(store),
    clone: () => diskOn(copyStore(store)),
    files: () => filesOf(store),
    entries: () => (entries = entriesOf(store, entries)),
    store: () => store,
  };
  return disk;
}

export function createDisk(image?: DiskImage): Disk {
  return diskOn(image ? copyStore(image.store) : emptyStore());
}
