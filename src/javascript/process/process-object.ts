// The `process` that a program sees: that of Node 20 on Linux, with its output in a pipe.

import { Buffer } from 'node:buffer';
import { posix } from 'node:path';
import type { Printed } from '../../trace/trace.ts';
import { WORKING_FOLDER } from '../../machine/disk/calls.ts';
import { BOOT_TIME } from '../../machine/protocol.ts';
import {
  checkCallback,
  codedError,
  refusing,
  setOf,
  type Callback,
  type System,
} from './system.ts';

const EMITTER = 'emit prependListener removeAllListeners listeners listenerCount setMaxListeners';
const PROCESS_LACKS = setOf(
  `${EMITTER} stdin chdir abort memoryUsage cpuUsage resourceUsage umask binding title argv0 ` +
    'getuid geteuid getgid getegid release features loadEnvFile getBuiltinModule',
);
const STREAM_LACKS = setOf(`${EMITTER} on once off end fd cork uncork destroy setEncoding`);

/** Where a module appears to be, so that a file beside it is in the working folder. */
export function locationOf(file: string): string {
  return posix.resolve(WORKING_FOLDER, file);
}

export function createProcessObject(system: System): object {
  const { pid, file, args } = system.identity;
  const uptime = (): number => system.clock() - BOOT_TIME;

  function nextTick(callback: unknown, ...values: unknown[]): void {
    checkCallback(callback);
    system.ticks.push(() => callback(...values));
  }

  function streamOf(stream: Printed['stream']): object {
    const members = {
      write(chunk: unknown, ...rest: unknown[]) {
        if (typeof chunk !== 'string' && !(chunk instanceof Uint8Array)) {
          const message = 'The "chunk" argument must be a string, a Buffer or a Uint8Array.';
          throw codedError(TypeError, 'ERR_INVALID_ARG_TYPE', message);
        }
        const text = typeof chunk === 'string' ? chunk : Buffer.from(chunk).toString();
        system.ask({ kind: 'print', stream, text });
        if (typeof rest.at(-1) === 'function') nextTick(rest.at(-1));
        return true;
      },
    };
    return refusing(system, `process.${stream}.`, members, STREAM_LACKS);
  }

  function setExitCode(code: unknown): void {
    if (code !== undefined && !Number.isInteger(Number(code))) {
      throw codedError(TypeError, 'ERR_INVALID_ARG_TYPE', 'The "code" must be an integer.');
    }
    system.exitCode = code === undefined ? code : Number(code);
  }

  function hrtime([seconds, nanoseconds] = [0, 0]): number[] {
    const passed = (uptime() - seconds * 1e3) * 1e6 - nanoseconds;
    return [Math.floor(passed / 1e9), passed % 1e9];
  }

  function on(event: string, listener: Callback): object {
    system.listeners.set(event, [...(system.listeners.get(event) ?? []), listener]);
    return process;
  }

  function off(event: string, listener: Callback): object {
    const others = system.listeners.get(event)?.filter((other) => other !== listener);
    system.listeners.set(event, others ?? []);
    return process;
  }

  const process = {
    pid,
    ppid: 1,
    argv: ['/usr/bin/node', locationOf(file), ...args],
    execArgv: [],
    execPath: '/usr/bin/node',
    env: {},
    platform: 'linux',
    arch: 'x64',
    version: 'v20.19.0',
    versions: { node: '20.19.0' },
    stdout: streamOf('stdout'),
    stderr: streamOf('stderr'),
    cwd: () => WORKING_FOLDER,
    uptime: () => uptime() / 1e3,
    hrtime: Object.assign(hrtime, { bigint: () => BigInt(uptime() * 1e6) }),
    nextTick,
    on,
    off,
    addListener: on,
    removeListener: off,
    once: (event: string, listener: Callback) =>
      on(event, function once(...values) {
        off(event, once);
        listener(...values);
      }),
    emitWarning: (warning: unknown) =>
      void system.ask({ kind: 'print', stream: 'stderr', text: `Warning: ${warning}\n` }),
    get exitCode() {
      return system.exitCode;
    },
    set exitCode(code: unknown) {
      setExitCode(code);
    },
    exit(code: unknown) {
      if (code !== undefined) setExitCode(code);
      system.exit();
    },
    kill(target: unknown, signal: unknown) {
      if (signal !== 0) system.refuse('process.kill with a signal other than 0');
      if (!Number.isInteger(Number(target))) {
        throw codedError(TypeError, 'ERR_INVALID_ARG_TYPE', 'The "pid" must be an integer.');
      }
      if (system.ask({ kind: 'alive', pid: Number(target) })) return true;
      throw Object.assign(new Error('kill ESRCH'), { errno: -3, code: 'ESRCH', syscall: 'kill' });
    },
  };
  return refusing(system, 'process.', process, PROCESS_LACKS);
}
