// node:fs and node:fs/promises for one process. A package may patch either.

import { WORKING_FOLDER } from '../../machine/disk/calls.ts';
import type Cp from '../builtins/internal/cp.ts';
import type FileStreams from '../builtins/internal/file-streams.ts';
import type { StreamFs } from '../builtins/internal/stream-file.ts';
import { lazily, withLazy, withMany } from '../process/lazy.ts';
import { integerArgument, optionsArgument, pathArgument, pathText } from './arguments.ts';
import { BY_PATH, SYNC_BY_PATH } from './by-path.ts';
import { TRANSFERS, withCallback } from './callbacks.ts';
import { CONSTANTS } from './constants.ts';
import { COPY_TOOLS } from './copy.ts';
import { byDescriptor, DESCRIPTOR_CALLS } from './descriptors.ts';
import { Dir, opendir } from './dir.ts';
import { FileHandle } from './file-handle.ts';
import type { Owner } from './file-handle.ts';
import { mkdtemp, readdir } from './folders.ts';
import type { Gate } from './gate.ts';
import { isPieces, open } from './open-file.ts';
import { Dirent, Stats } from './stats.ts';
import { NotOffered, orRefuse, runAsync, runSync } from './routine.ts';
import type { Operation, Routine } from './routine.ts';
import { putSlowly } from './whole-file.ts';

type Module = Record<string, unknown>;

const NOT_OFFERED = ['glob', 'globSync', 'openAsBlob', 'unwatchFile', 'watch', 'watchFile'];
const PROMISES_NOT_OFFERED = ['glob', 'lchmod', 'watch'];
const SHARED_CALLS = [...Object.keys(BY_PATH), 'cp', 'mkdtemp', 'opendir', 'open'];
const STREAMS = ['ReadStream', 'createReadStream', 'WriteStream', 'createWriteStream'];

const PROMISES_NAMES = new Set([...SHARED_CALLS, ...PROMISES_NOT_OFFERED]);
const FS_NAMES = new Set([
  ...[...SHARED_CALLS, ...DESCRIPTOR_CALLS, 'exists'].flatMap((name) => [name, `${name}Sync`]),
  ...NOT_OFFERED,
  ...STREAMS,
]);

function* exists(path: unknown): Routine<boolean> {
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

/** The operations that differ from process to process, beside those of `BY_PATH`. */
function ownOperations(gate: Gate): Record<string, Operation> {
  let temporaryFolders = 0;
  return {
    cp(from, to, options) {
      const { cpWith } = (gate.builtin?.('internal/cp') ?? gate.refuse('fs.cp')) as typeof Cp;
      const how = { ...optionsArgument(options), cwd: gate.cwd?.() ?? WORKING_FOLDER };
      return cpWith(COPY_TOOLS)(pathArgument(from), pathArgument(to), how);
    },
    mkdtemp: (...args) => mkdtemp(() => ++temporaryFolders, ...args),
    opendir: (path, options) => opendir(gate, path, options),
  };
}

function createPromises(owner: Owner, own: Record<string, Operation>): Module {
  const { gate } = owner;
  function orPieces(name: 'writeFile' | 'appendFile', flag: string): Operation {
    return (...args) =>
      isPieces(args[1]) ? putSlowly(flag, ...args) : (BY_PATH[name] as Operation)(...args);
  }
  const special: Record<string, Operation> = {
    writeFile: orPieces('writeFile', 'w'),
    appendFile: orPieces('appendFile', 'a'),
    readdir: (...args) => readdir('last', ...args),
    *open(path, flags, mode) {
      return new FileHandle(owner, yield* open(path, flags, mode));
    },
  };

  function memberOf(name: string): object {
    const operation = special[name] ?? own[name] ?? Reflect.get(BY_PATH, name);
    if (!operation) return refusal(gate, name);
    return withName(name, (...args: unknown[]) => {
      const takesHandle = args[0] instanceof FileHandle && /^(read|write|append)File$/.test(name);
      if (takesHandle) return (args.shift() as Record<string, Operation>)[name](...args);
      return runAsync(gate, named(gate, name, operation)(...args));
    });
  }

  const promises: Module = { constants: owner.fs.constants };
  return withMany(promises, PROMISES_NAMES, (name) => (promises[name] = memberOf(name)));
}

/** The streams are made when they are first read, since most programs never load node:stream. */
function streamClasses(gate: Gate, fs: Module): Module {
  const streams = gate.builtin?.('internal/file-streams') as typeof FileStreams | undefined;
  const tools = { FileHandle, integerArgument, optionsArgument, pathText };
  return streams?.fileStreams({ fs: fs as unknown as StreamFs, ...tools }) ?? {};
}

export function createFs(gate: Gate): { fs: Module; promises: Module } {
  const { F_OK, R_OK, W_OK, X_OK } = CONSTANTS;
  const made: Module = { constants: { ...CONSTANTS }, Stats, Dir, Dirent, F_OK, R_OK, W_OK, X_OK };
  // Linux has no lchmod, and packages test for that.
  made.lchmod = made.lchmodSync = undefined;
  const fs = withMany(made, FS_NAMES, define);
  const owner: Owner = { gate, fs, opened: new Map() };
  const own = ownOperations(gate);
  const promises = (made.promises = createPromises(owner, own));
  const descriptors = lazily(() => byDescriptor(gate, owner.opened));
  const streams = lazily(() => streamClasses(gate, fs));

  function formOf(name: string): object {
    const plain = name.replace(/Sync$/, '');
    const operation: Operation =
      plain === 'exists'
        ? exists
        : (descriptors()[plain] ?? own[plain] ?? Reflect.get(BY_PATH, plain));
    if (name === plain)
      return withName(name, withCallback(gate, name, named(gate, name, operation)));
    return withName(name, function sync(...args: unknown[]): unknown {
      const result = runSync(gate, named(gate, name, SYNC_BY_PATH[plain] ?? operation)(...args));
      return TRANSFERS[plain] ? (result as unknown[])[0] : result;
    });
  }

  function define(name: string): void {
    const stream = /^(create)?((Read|Write)Stream)$/.exec(name);
    if (NOT_OFFERED.includes(name)) made[name] = refusal(gate, name);
    else if (stream?.[1]) {
      made[name] = (...args: unknown[]) => Reflect.construct(fs[stream[2]] as () => void, args);
    } else if (stream)
      withLazy(made, { [name]: () => streams()[name] ?? refusal(gate, name) }, true);
    else if (name.startsWith('realpath'))
      made[name] = Object.assign(formOf(name), { native: formOf(name) });
    else made[name] = formOf(name);
  }

  return { fs, promises };
}
