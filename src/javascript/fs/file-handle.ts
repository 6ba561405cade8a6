// The FileHandle of node:fs/promises.

import type { Gate } from '../../machine/disk/calls.ts';
import * as operations from './open-file.ts';
import type { OpenFile } from './open-file.ts';
import { orRefuse, runAsync } from './steps.ts';
import type { Steps } from './steps.ts';

type Method = (file: OpenFile, ...args: unknown[]) => Steps<unknown>;

/** Each method, and the system call that it names when the file is closed. */
const METHODS: Record<string, [syscall: string, Method]> = {
  read: ['read', counting('bytesRead', operations.read)],
  write: ['write', counting('bytesWritten', operations.write)],
  readFile: ['readFile', operations.readFile],
  writeFile: ['writeFile', operations.writeFile],
  appendFile: ['writeFile', operations.writeFile],
  sync: ['fsync', operations.sync],
  datasync: ['fdatasync', operations.sync],
  stat: ['fstat', (file, options) => operations.stat(file, options)],
  truncate: ['ftruncate', operations.truncate],
  chmod: ['fchmod', operations.chmod],
  utimes: ['futimes', operations.utimes],
};
const NOT_OFFERED =
  'chown createReadStream createWriteStream readLines readableWebStream readv writev';

function counting(field: string, transfer: typeof operations.read): Method {
  return function* (...args) {
    const [count, buffer] = yield* transfer(...args);
    return { __proto__: null, [field]: count, buffer };
  };
}

export class FileHandle {
  fd: number;
  readonly #gate: Gate;
  readonly #file: OpenFile;
  readonly #busy = new Set<Promise<unknown>>();
  #closing?: Promise<void>;

  constructor(gate: Gate, file: OpenFile) {
    this.fd = file.handle;
    this.#gate = gate;
    this.#file = file;
  }

  /** Waits for the calls that are under way, as Node does. */
  close(): Promise<void> {
    const close = (): Promise<void> => {
      this.fd = -1;
      return runAsync(this.#gate, operations.close(this.#file));
    };
    this.#closing ??= this.#busy.size > 0 ? Promise.allSettled(this.#busy).then(close) : close();
    return this.#closing;
  }

  async #run(name: string, args: unknown[]): Promise<unknown> {
    const [syscall, method] = METHODS[name];
    if (this.#closing) throw Object.assign(new Error('file closed'), { code: 'EBADF', syscall });
    const steps = orRefuse(this.#gate, `filehandle.${name}`, () => method(this.#file, ...args));
    const running = runAsync(this.#gate, steps);
    this.#busy.add(running);
    try {
      return await running;
    } finally {
      this.#busy.delete(running);
    }
  }

  static {
    function define(name: PropertyKey, value: (this: FileHandle, ...args: []) => unknown): void {
      Object.defineProperty(FileHandle.prototype, name, { value });
    }
    for (const name of Object.keys(METHODS)) {
      define(name, function (...args) {
        return this.#run(name, args);
      });
    }
    for (const name of NOT_OFFERED.split(' ')) {
      define(name, function () {
        this.#gate.refuse(`filehandle.${name}`);
      });
    }
  }
}
