// The simulated disk. It answers each call at once; the machine decides when a call is made.

import type { PowerChoice } from '../../trace/moves.ts';
import type { DiskEntry } from '../../trace/values.ts';
import { WORKING_FOLDER } from './calls.ts';
import type { CallOf, DiskCall, Reply, Success } from './calls.ts';
import { entriesOf, filesOf } from './entries.ts';
import { Failed } from './errors.ts';
import { close, fsync, open, read, truncate, write } from './handles.ts';
import { keyOf } from './key.ts';
import type { KeyParts } from './key.ts';
import { access, chmod, readdir, readlink, realpath, stat, utimes } from './metadata.ts';
import { link, mkdir, rename, rmdir, symlink, unlink } from './names.ts';
import { cutPower, powerChoices, settle } from './power.ts';
import { copyState, newFolder, newInode } from './state.ts';
import type { Caller, State } from './state.ts';
import { sync } from './sync.ts';

/** A disk at rest: all durable, nothing open. It never changes, so any number can start from it. */
export interface DiskImage {
  readonly state: State;
}

export interface Disk {
  /** `now` is the machine's clock, in milliseconds. */
  apply(process: number, call: DiskCall, now?: number): Reply;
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
  /** Equal only for disks that will behave alike. */
  key(parts?: KeyParts): string;
}

type Handler<Call> = (caller: Caller, call: Call) => Success;

const HANDLERS: { [Op in DiskCall['op']]: Handler<CallOf<Op>> } = {
  ...{ open, read, write, truncate, fsync, close },
  ...{ mkdir, rmdir, rename, link, symlink, unlink },
  ...{ stat, access, chmod, utimes, readdir, readlink, realpath },
};

function emptyState(): State {
  const [root, work] = [1, 2].map((ino) => newFolder(newInode(ino, 0o755, 0)));
  root.children.set(WORKING_FOLDER.slice(1), work);
  const state: State = { root, work, handles: new Map(), made: new Map(), used: 0 };
  settle(state, (folder) => folder.children);
  return state;
}

function diskOn(state: State): Disk {
  let entries: DiskEntry[] = [];
  return {
    apply(process, call, now = 0) {
      try {
        const handler = HANDLERS[call.op] as Handler<DiskCall>;
        return handler({ state, process, now }, call);
      } catch (thrown) {
        if (thrown instanceof Failed) return thrown.failure;
        throw thrown;
      }
    },
    release(process) {
      const handles = state.handles.get(process)?.keys() ?? [];
      for (const handle of handles) close({ state, process, now: 0 }, { handle });
    },
    image() {
      const copy = copyState(state);
      copy.made.clear();
      let ino = 0;
      for (const inode of settle(copy, (folder) => folder.children)) {
        inode.ino = ++ino;
        sync(inode);
      }
      return { state: copy };
    },
    powerChoices: () => powerChoices(state),
    cutPower: (survivors) => cutPower(state, survivors),
    clone: () => diskOn(copyState(state)),
    files: () => filesOf(state),
    entries: () => (entries = entriesOf(state, entries)),
    key: (parts = {}) => keyOf(state, parts),
  };
}

export function createDisk(image?: DiskImage): Disk {
  return diskOn(image ? copyState(image.state) : emptyState());
}
