// The FileHandle of node:fs/promises.

import type { Descriptors } from './descriptors.ts';
import { nodeError } from './errors.ts';
import type { Gate } from './gate.ts';
import * as operations from './open-file.ts';
import type { OpenFile } from './open-file.ts';
import { orRefuse, runAsync } from './routine.ts';
import type { Routine } from './routine.ts';

/** What a FileHandle needs of the node:fs that opened it. */
export interface Owner {
  gate: Gate;
  opened: Descriptors;
  /** The program may have patched it. */
  fs: Record<string, unknown>;
}

type Method = (file: OpenFile, ...args: unknown[]) => Routine<unknown>;

/** Each method, and the system call that it names when the file is closed. */
const METHODS: Record<string, [syscall: string, Method]> = {
  read: ['read', counting('bytesRead', operations.read)],
  write: ['write', counting('bytesWritten', operations.write)],
  readv: ['readv', counting('bytesRead', operations.readv, 'buffers')],
  writev: ['writev', counting('bytesWritten', operations.writev, 'buffers')],
  readFile: ['readFile', operations.readFile],
  writeFile: ['writeFile', operations.writePieces],
  appendFile: ['writeFile', operations.writePieces],
  sync: ['fsync', operations.sync],
  datasync: ['fdatasync', operations.sync],
  stat: ['fstat', (file, options) => operations.stat(file, options)],
  truncate: ['ftruncate', operations.truncate],
  chmod: ['fchmod', operations.chmod],
  chown: ['fchown', operations.chown],
  utimes: ['futimes', operations.utimes],
};

function counting(
  field: string,
  transfer: (...args: [OpenFile, unknown, unknown]) => Routine<[number, unknown]>,
  dataField = 'buffer',
): Method {
  return function* (...args) {
    const [count, data] = yield* transfer(...(args as [OpenFile, unknown, unknown]));
    return { __proto__: null, [field]: count, [dataField]: data };
  };
}

export class FileHandle {
  fd: number;
  readonly #owner: Owner;
  readonly #file: OpenFile;
  readonly #busy = new Set<Promise<unknown>>();
  #closing?: Promise<void>;

  constructor(owner: Owner, file: OpenFile) {
    this.fd = file.handle;
    this.#owner = owner;
    this.#file = file;
    owner.opened.set(file.handle, file);
  }

  /** Waits for the calls that are under way, as Node does. */
  close(): Promise<void> {
    const close = (): Promise<void> => {
      this.#owner.opened.delete(this.fd);
      this.fd = -1;
      return runAsync(this.#owner.gate, operations.close(this.#file));
    };
    this.#closing ??= this.#busy.size > 0 ? Promise.allSettled(this.#busy).then(close) : close();
    return this.#closing;
  }

  [Symbol.asyncDispose ?? Symbol.for('Symbol.asyncDispose')](): Promise<void> {
    return this.close();
  }

  createReadStream(options?: object): unknown {
    return this.#stream('createReadStream', options);
  }

  createWriteStream(options?: object): unknown {
    return this.#stream('createWriteStream', options);
  }

  readLines(options?: object): unknown {
    const { gate } = this.#owner;
    const readline = gate.builtin?.('readline') ?? gate.refuse('filehandle.readLines');
    const { createInterface } = readline as { createInterface(options: object): unknown };
    return createInterface({ input: this.createReadStream(options), crlfDelay: Infinity });
  }

  readableWebStream(): never {
    this.#owner.gate.refuse('filehandle.readableWebStream');
  }

  on(): never {
    this.#owner.gate.refuse('Listening to a filehandle');
  }

  once(): never {
    this.on();
  }

  #stream(name: string, options?: object): unknown {
    const create = this.#owner.fs[name] as (path: undefined, options: object) => unknown;
    return create(undefined, { ...options, fd: this });
  }

  async #run(name: string, args: unknown[]): Promise<unknown> {
    const [syscall, method] = METHODS[name];
    const { gate } = this.#owner;
    if (this.#closing) throw nodeError('EBADF', 'file closed', { syscall });
    const steps = orRefuse(gate, `filehandle.${name}`, () => method(this.#file, ...args));
    const running = runAsync(gate, steps);
    this.#busy.add(running);
    try {
      return await running;
    } finally {
      this.#busy.delete(running);
    }
  }

  static {
    for (const name of Object.keys(METHODS)) {
      function value(this: FileHandle, ...args: unknown[]): Promise<unknown> {
        return this.#run(name, args);
      }
      const method = { value, writable: true, configurable: true };
      Object.defineProperty(FileHandle.prototype, name, method);
    }
  }
}
