// The operations of node:fs that take a file descriptor.

import { systemError } from '../../machine/disk/errors.ts';
import { FIRST_HANDLE } from '../../machine/disk/handles.ts';
import { integerArgument } from './arguments.ts';
import { BY_PATH } from './by-path.ts';
import * as operations from './open-file.ts';
import type { OpenFile } from './open-file.ts';
import { NotOffered } from './steps.ts';
import type { Operation, Steps } from './steps.ts';

/** For one process, since each has its own descriptors. */
export function byDescriptor(): Record<string, Operation> {
  const opened = new Map<number, OpenFile>();

  function on(
    syscall: string,
    operation: (file: OpenFile, first: unknown, second: unknown) => Steps<unknown>,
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
    return (...args) => (typeof args[0] === 'number' ? operation : byPath)(...args);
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
    read: on('read', operations.read),
    write: on('write', operations.write),
    fsync: on('fsync', operations.sync),
    fdatasync: on('fdatasync', operations.sync),
    fstat: on('fstat', (file, options) => operations.stat(file, options)),
    ftruncate: on('ftruncate', operations.truncate),
    fchmod: on('fchmod', operations.chmod),
    futimes: on('futime', operations.utimes),
    readFile: orPath(BY_PATH.readFile, on('fstat', operations.readFile)),
    writeFile: orPath(BY_PATH.writeFile, on('write', operations.writeFile)),
    appendFile: orPath(BY_PATH.appendFile, on('write', operations.writeFile)),
  };
}
