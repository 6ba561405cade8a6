// node:fs and node:fs/promises for one process.

import { Buffer } from 'node:buffer';
import type { Gate } from '../../machine/disk/calls.ts';
import { codeOf } from '../../machine/disk/errors.ts';
import { badArgument } from './arguments.ts';
import { BY_PATH } from './by-path.ts';
import { byDescriptor } from './descriptors.ts';
import { FileHandle } from './file-handle.ts';
import { mkdtemp } from './folders.ts';
import { open } from './open-file.ts';
import { Dirent, Stats } from './stats.ts';
import { orRefuse, runAsync, runSync } from './steps.ts';
import type { Operation, Steps } from './steps.ts';
import { constants } from '../../machine/disk/memfs.ts';

// The figure shows an object's class, and a bundle shortens the names of classes.
for (const [name, value] of Object.entries({ Buffer, Dirent, FileHandle, Stats })) {
  Object.defineProperty(value, 'name', { value: name });
}

type Module = Record<string, unknown>;

const NOT_OFFERED = (
  'chown cp createReadStream createWriteStream fchown glob lchmod lchown lutimes openAsBlob ' +
  'opendir readv statfs unwatchFile watch watchFile writev Dir ReadStream WriteStream'
).split(' ');

/** These give a callback two values, and a synchronous caller the first. */
const TRANSFERS = ['read', 'write'];

function* exists(path: unknown): Steps<boolean> {
  try {
    yield* BY_PATH.access(path, 0);
    return true;
  } catch {
    return false;
  }
}

function withCallback(gate: Gate, name: string, operation: Operation, args: unknown[]): void {
  const callback = name === 'close' && args.length < 2 ? rethrow : args.pop();
  if (typeof callback !== 'function') badArgument('cb', 'of type function');
  const steps = operation(...args);
  let running: Promise<unknown>;
  try {
    running = runAsync(gate, steps, steps.next());
  } catch (error) {
    // A bad argument is thrown at once, but a bad descriptor goes to the callback.
    if (codeOf(error) !== 'EBADF') throw error;
    running = Promise.reject(error);
  }
  const answer = (...values: unknown[]): void => gate.guard(() => callback(...values));
  running.then((result) => {
    if (name === 'exists') answer(result);
    else if (result === undefined) answer(null);
    else answer(null, ...(TRANSFERS.includes(name) ? (result as unknown[]) : [result]));
  }, answer);
}

function rethrow(error: unknown): void {
  if (error) throw error;
}

export function createFs(gate: Gate): { fs: Module; promises: Module } {
  const { F_OK, R_OK, W_OK, X_OK } = constants;
  const promises: Module = { constants: { ...constants } };
  const fs: Module = { ...promises, promises, Stats, Dirent, F_OK, R_OK, W_OK, X_OK };
  let temporaryFolders = 0;
  const shared: Record<string, Operation> = {
    ...BY_PATH,
    mkdtemp: (...args) => mkdtemp(() => ++temporaryFolders, ...args),
  };

  function named(name: string, operation: Operation): Operation {
    return (...args) => orRefuse(gate, `fs.${name}`, () => operation(...args));
  }

  function* openHandle(path: unknown, flags: unknown, mode: unknown): Steps<FileHandle> {
    return new FileHandle(gate, yield* open(path, flags, mode));
  }

  for (const [name, operation] of Object.entries<Operation>({ ...shared, open: openHandle })) {
    promises[name] = (...args: unknown[]) => {
      const takesHandle = args[0] instanceof FileHandle && /^(read|write|append)File$/.test(name);
      if (takesHandle) return (args.shift() as Record<string, Operation>)[name](...args);
      return runAsync(gate, named(name, operation)(...args));
    };
  }

  const descriptors = byDescriptor();
  for (const [name, operation] of Object.entries({ ...shared, ...descriptors, exists })) {
    fs[name] = (...args: unknown[]) => withCallback(gate, name, named(name, operation), args);
    fs[`${name}Sync`] = (...args: unknown[]) => {
      const result = runSync(gate, named(`${name}Sync`, operation)(...args));
      return TRANSFERS.includes(name) ? (result as unknown[])[0] : result;
    };
  }

  for (const name of NOT_OFFERED) {
    // Not an arrow function, so that `new` reaches the refusal too.
    promises[name] =
      fs[name] =
      fs[`${name}Sync`] =
        function (): never {
          gate.refuse(`fs.${name}`);
        };
  }
  return { fs, promises };
}
