// The Dir that opendir gives. It lists its folder once, when it is opened.

import { optionsArgument, pathArgument } from './arguments.ts';
import { nodeError } from './errors.ts';
import { readdir } from './folders.ts';
import type { Gate } from './gate.ts';
import { reportedAs } from './routine.ts';
import type { Routine } from './routine.ts';

type Callback = (error: unknown, result?: unknown) => void;

export class Dir {
  readonly path: string;
  readonly #gate: Gate;
  /** What has yet to be read, the next one last. Nothing once it is closed. */
  #left?: unknown[];

  constructor(gate: Gate, path: string, entries: unknown[]) {
    this.path = path;
    this.#gate = gate;
    this.#left = entries.reverse();
  }

  readSync(): unknown {
    return this.#open().pop() ?? null;
  }

  closeSync(): void {
    this.#open();
    this.#left = undefined;
  }

  read(callback?: Callback): Promise<unknown> | void {
    return this.#later(() => this.readSync(), callback);
  }

  close(callback?: Callback): Promise<unknown> | void {
    return this.#later(() => this.closeSync(), callback);
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<unknown> {
    try {
      for (let entry; (entry = this.readSync());) yield entry;
    } finally {
      this.closeSync();
    }
  }

  #open(): unknown[] {
    if (!this.#left) throw nodeError('ERR_DIR_CLOSED', 'Directory handle was closed');
    return this.#left;
  }

  #later(act: () => unknown, callback?: Callback): Promise<unknown> | void {
    const done = new Promise((resolve) => resolve(act()));
    if (!callback) return done;
    done.then(
      (result) => this.#gate.guard(() => callback(null, result)),
      (error) => this.#gate.guard(() => callback(error)),
    );
  }
}

export function* opendir(gate: Gate, given: unknown, options: unknown): Routine<Dir> {
  const path = pathArgument(given);
  const listing = readdir('raw', path, { ...optionsArgument(options), withFileTypes: true });
  return new Dir(gate, path, yield* reportedAs(listing, 'opendir', path));
}
