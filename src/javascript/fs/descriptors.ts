// The operations of node:fs that take a file descriptor.

import { FIRST_HANDLE } from '../../machine/disk/calls.ts';
import { dataArgument, encodingArgument, integerArgument, optionsArgument } from './arguments.ts';
import { BY_PATH } from './by-path.ts';
import { systemError } from './errors.ts';
import type { Gate } from './gate.ts';
import * as operations from './open-file.ts';
import type { OpenFile } from './open-file.ts';
import { NotOffered } from './routine.ts';
import type { Operation, Routine } from './routine.ts';

/** One process's open files, by descriptor. Those of its FileHandles are among them. */
export type Descriptors = Map<number, OpenFile>;

const STANDARD_PATHS: unknown[] = ['/dev/stdin', '/dev/stdout', '/dev/stderr'];

function* doneWith(result: unknown): Routine<unknown> {
  yield* [];
  return result;
}

export function byDescriptor(gate: Gate, opened: Descriptors): Record<string, Operation> {
  function on(
    syscall: string,
    operation: (file: OpenFile, first: unknown, second: unknown) => Routine<unknown>,
  ): Operation {
    return (given, ...args) => {
      const fd = integerArgument('fd', given);
      if (fd < FIRST_HANDLE) throw new NotOffered(`the standard stream ${fd}`);
      const file = opened.get(fd);
      if (!file) throw systemError('EBADF', syscall);
      return operation(file, ...(args as [unknown, unknown]));
    };
  }

  function orPath(byPath: Operation, operation: Operation): Operation {
    return (given, ...args) => {
      const fd = STANDARD_PATHS.indexOf(given);
      if (fd >= 0) return operation(fd, ...args);
      return (typeof given === 'number' ? operation : byPath)(given, ...args);
    };
  }

  /** Reading standard input makes no disk call. */
  function orInput(operation: Operation, isWholeFile: boolean): Operation {
    return (fd, ...args) => {
      if (fd !== 0 || !gate.input) return operation(fd, ...args);
      if (isWholeFile) {
        const encoding = encodingArgument(optionsArgument(args[0]).encoding);
        return doneWith(operations.decode(gate.input(), encoding));
      }
      const [buffer, bytes] = operations.readArguments(...args);
      const found = gate.input(bytes.length);
      bytes.set(found);
      return doneWith([found.length, buffer]);
    };
  }

  /** Writing to standard output or standard error prints, and makes no disk call. */
  function orPrint(operation: Operation, isWholeFile: boolean): Operation {
    return (fd, data, ...args) => {
      if ((fd !== 1 && fd !== 2) || !gate.print) return operation(fd, data, ...args);
      const bytes = isWholeFile
        ? dataArgument(data, optionsArgument(args[0]).encoding)
        : operations.writeArguments(data, ...args)[0];
      gate.print(fd, bytes);
      return doneWith(isWholeFile ? undefined : [bytes.length, data]);
    };
  }

  return {
    *open(path, flags, mode) {
      const file = yield* operations.open(path, flags, mode);
      opened.set(file.handle, file);
      return file.handle;
    },
    close: on('close', (file) => {
      opened.delete(file.handle);
      return operations.close(file);
    }),
    read: orInput(on('read', operations.read), false),
    readv: on('read', operations.readv),
    write: orPrint(on('write', operations.write), false),
    writev: on('write', operations.writev),
    fsync: on('fsync', operations.sync),
    fdatasync: on('fdatasync', operations.sync),
    fstat: on('fstat', (file, options) => operations.stat(file, options)),
    ftruncate: on('ftruncate', operations.truncate),
    fchmod: on('fchmod', operations.chmod),
    fchown: on('fchown', operations.chown),
    futimes: on('futime', operations.utimes),
    readFile: orPath(BY_PATH.readFile, orInput(on('fstat', operations.readFile), true)),
    writeFile: orPath(BY_PATH.writeFile, orPrint(on('write', operations.writeFile), true)),
    appendFile: orPath(BY_PATH.appendFile, orPrint(on('write', operations.writeFile), true)),
  };
}

/** Making the operations does not use the gate. */
export const DESCRIPTOR_CALLS = Object.keys(byDescriptor({} as Gate, new Map()));
