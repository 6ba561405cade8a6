// Where a process is. The disk knows only one working folder, so from any other it gets whole paths.

import { posix } from 'node:path';
import { amended } from '../../machine/amended.ts';
import { WORKING_FOLDER, type DiskCall, type Reply } from '../../machine/disk/calls.ts';
import { badArgument } from '../builtins/internal/errors.ts';
import { systemError } from '../fs/errors.ts';
import type { System } from './system.ts';

export interface WorkingFolder {
  cwd(): string;
  chdir(path: unknown): void;
  whole(path: string): string;
  /** Sends a call to the disk. */
  route<Result extends Reply | Promise<Reply>>(
    call: DiskCall,
    send: (call: DiskCall) => Result,
  ): Result;
}

export function createWorkingFolder(system: System): WorkingFolder {
  let folder = posix.resolve(WORKING_FOLDER, system.identity.cwd ?? '.');
  /** An open file keeps the path that it was opened under. */
  const opened = new Map<unknown, string>();

  function whole(path: string): string {
    return folder === WORKING_FOLDER || !path || path[0] === '/' ? path : `${folder}/${path}`;
  }

  function placed(call: DiskCall): DiskCall {
    if (call.handle) return amended(call, { path: opened.get(call.handle) ?? call.path });
    if (folder === WORKING_FOLDER) return call;
    const path = whole(call.path);
    if (call.op === 'rename' && `${folder}/`.startsWith(`${posix.resolve(path)}/`)) {
      system.refuse('Renaming the working folder');
    }
    return { ...call, path, ...(call.to && { to: whole(call.to) }) };
  }

  return {
    cwd: () => folder,
    whole,
    chdir(path) {
      if (typeof path !== 'string') throw badArgument('directory', 'of type string', path);
      // With the dot, only a folder will do.
      const call = { op: 'realpath', path: whole(path && `${path}/.`) } as const;
      const reply = system.ask({ kind: 'sync', call }) as Reply;
      if ('error' in reply) throw systemError(reply.error, 'chdir', folder, path);
      folder = reply.result as string;
    },
    route(given, send) {
      const call = placed(given);
      const result = send(call);
      if (call.op !== 'open') return result;
      function note(reply: Reply): void {
        if ('result' in reply) opened.set(reply.result, call.path);
      }
      if (result instanceof Promise) void result.then(note);
      else note(result);
      return result;
    },
  };
}
