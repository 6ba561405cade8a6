// node:fs and node:fs/promises for one process. Both are plain objects that a package may patch.

import { WORKING_FOLDER } from '../../machine/disk/calls.ts';
import type Cp from '../builtins/internal/cp.ts';
import type FileStreams from '../builtins/internal/file-streams.ts';
import type { StreamFs } from '../builtins/internal/stream-file.ts';
import { integerArgument, optionsArgument, pathArgument, pathText } from './arguments.ts';
import { BY_PATH, SYNC_BY_PATH } from './by-path.ts';
import { TRANSFERS, withCallback } from './callbacks.ts';
import { CONSTANTS } from './constants.ts';
import { COPY_TOOLS } from './copy.ts';
import { byDescriptor } from './descriptors.ts';
import { Dir, opendir } from './dir.ts';
import { FileHandle } from './file-handle.ts';
import type { Owner } from './file-handle.ts';
import { mkdtemp, readdir } from './folders.ts';
import type { Gate } from './gate.ts';
import { isPieces, open } from './open-file.ts';
import { Dirent, Stats } from './stats.ts';
import { NotOffered, orRefuse, runAsync, runSync } from './steps.ts';
import type { Operation, Steps } from './steps.ts';
import { putSlowly } from './whole-file.ts';

type Module = Record<string, unknown>;

const NOT_OFFERED = ['glob', 'globSync', 'openAsBlob', 'unwatchFile', 'watch', 'watchFile'];
const PROMISES_NOT_OFFERED = ['glob', 'lchmod', 'watch'];

function* exists(path: unknown): Steps<boolean> {
  try {
    yield* BY_PATH.access(path, 0);
    return true;
  } catch (error) {
    if (error instanceof NotOffered) throw error;
    return false;
  }
}

/** Not an arrow function, so that `new` reaches the refusal too. */
function refusal(gate: Gate, name: string): () => never {
  return function () {
    return gate.refuse(`fs.${name}`);
  };
}

/** The figure shows a function by its name. */
function withName(name: string, fn: object): object {
  return Object.defineProperty(fn, 'name', { value: name });
}

function named(gate: Gate, name: string, operation: Operation): Operation {
  return (...args) => orRefuse(gate, `fs.${name}`, () => operation(...args));
}

function createPromises(owner: Owner, shared: Record<string, Operation>): Module {
  const { gate } = owner;
  function orPieces(name: string, flag: string): Operation {
    return (...args) => (isPieces(args[1]) ? putSlowly(flag, ...args) : shared[name](...args));
  }
  const operations: Record<string, Operation> = {
    ...shared,
    writeFile: orPieces('writeFile', 'w'),
    appendFile: orPieces('appendFile', 'a'),
    readdir: (...args) => readdir('last', ...args),
    *open(path, flags, mode) {
      return new FileHandle(owner, yield* open(path, flags, mode));
    },
  };
  const promises: Module = {};
  for (const [name, operation] of Object.entries(operations)) {
    promises[name] = (...args: unknown[]) => {
      const takesHandle = args[0] instanceof FileHandle && /^(read|write|append)File$/.test(name);
      if (takesHandle) return (args.shift() as Record<string, Operation>)[name](...args);
      return runAsync(gate, named(gate, name, operation)(...args));
    };
    withName(name, promises[name] as object);
  }
  for (const name of PROMISES_NOT_OFFERED) promises[name] = refusal(gate, name);
  return promises;
}

/** The streams are made when they are first read, since most programs never load node:stream. */
function addStreams(gate: Gate, fs: Module): void {
  const made: Module = {};
  const owner = {
    fs: fs as unknown as StreamFs,
    FileHandle,
    integerArgument,
    optionsArgument,
    pathText,
  };
  function streamClass(name: string): unknown {
    const streams =
      !(name in made) &&
      (gate.builtin?.('internal/file-streams') as typeof FileStreams | undefined);
    if (streams) Object.assign(made, streams.fileStreams(owner), { ...made });
    return name in made ? made[name] : refusal(gate, name);
  }
  for (const name of ['ReadStream', 'WriteStream']) {
    const get = (): unknown => streamClass(name);
    const set = (value: unknown): void => void (made[name] = value);
    Object.defineProperty(fs, name, { get, set, enumerable: true, configurable: true });
    fs[`create${name}`] = (...args: unknown[]) => Reflect.construct(get() as () => void, args);
  }
}

export function createFs(gate: Gate): { fs: Module; promises: Module } {
  const { F_OK, R_OK, W_OK, X_OK } = CONSTANTS;
  const constants = { ...CONSTANTS };
  const fs: Module = { constants, Stats, Dir, Dirent, F_OK, R_OK, W_OK, X_OK };
  const owner: Owner = { gate, fs, opened: new Map() };
  let temporaryFolders = 0;
  const shared: Record<string, Operation> = {
    ...BY_PATH,
    cp(from, to, options) {
      const { cpWith } = (gate.builtin?.('internal/cp') ?? gate.refuse('fs.cp')) as typeof Cp;
      const how = { ...optionsArgument(options), cwd: gate.cwd?.() ?? WORKING_FOLDER };
      return cpWith(COPY_TOOLS)(pathArgument(from), pathArgument(to), how);
    },
    mkdtemp: (...args) => mkdtemp(() => ++temporaryFolders, ...args),
    opendir: (path, options) => opendir(gate, path, options),
  };

  function forms(name: string, operation: Operation): [callback: object, sync: object] {
    function sync(...args: unknown[]): unknown {
      const result = runSync(
        gate,
        named(gate, `${name}Sync`, SYNC_BY_PATH[name] ?? operation)(...args),
      );
      return TRANSFERS[name] ? (result as unknown[])[0] : result;
    }
    const call = withCallback(gate, name, named(gate, name, operation));
    return [withName(name, call), withName(`${name}Sync`, sync)];
  }

  const operations = { ...shared, ...byDescriptor(gate, owner.opened), exists };
  for (const [name, operation] of Object.entries(operations)) {
    [fs[name], fs[`${name}Sync`]] = forms(name, operation);
  }
  const [native, nativeSync] = forms('realpath', BY_PATH.realpath);
  Object.assign(fs.realpath as object, { native });
  Object.assign(fs.realpathSync as object, { native: nativeSync });
  // Linux has no lchmod, and packages test for that.
  fs.lchmod = fs.lchmodSync = undefined;
  for (const name of NOT_OFFERED) fs[name] = refusal(gate, name);
  addStreams(gate, fs);

  const promises = Object.assign(createPromises(owner, shared), { constants });
  return { fs: Object.assign(fs, { promises }), promises };
}
