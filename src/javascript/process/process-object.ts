// The `process` that a program sees: that of Node 20 on Linux, with its output in a pipe.

import { Buffer } from 'node:buffer';
import { EventEmitter } from 'node:events';
import { BOOT_TIME } from '../../machine/protocol.ts';
import type { Printed } from '../../trace/trace.ts';
import { badArgument, BYTES, checkCallback } from '../builtins/internal/errors.ts';
import { locationOf } from '../modules/locations.ts';
import { withLacking } from './lacking.ts';
import { withLazy } from './lazy.ts';
import type { System } from './system.ts';
import type { WorkingFolder } from './working-folder.ts';

const LACKING = 'abort memoryUsage cpuUsage resourceUsage loadEnvFile dlopen setuid setgid';
/** Root, since the disk lets a process do anything, whatever a file's mode. */
const USER = 0;
/** The most that one read of a pipe gives. */
const PIPE = 64 * 1024;

const EMITTER_METHODS = Object.fromEntries(
  Object.entries(EventEmitter.prototype).filter(([, value]) => typeof value === 'function'),
);

/** Its methods are copies, so that a package that replaces one affects no other process. */
function emitterWith<T extends object>(members: T): T & EventEmitter {
  const emitter = Object.setPrototypeOf(members, { ...EMITTER_METHODS });
  // A warning about too many listeners would go to the host's own output.
  return emitter.setMaxListeners(0);
}

function createOutput(system: System, stream: Printed['stream']): object {
  function write(chunk: unknown, ...rest: unknown[]): boolean {
    if (typeof chunk !== 'string' && !(chunk instanceof Uint8Array)) {
      throw badArgument('chunk', BYTES, chunk);
    }
    const text = typeof chunk === 'string' ? chunk : Buffer.from(chunk).toString();
    system.ask({ kind: 'print', stream, text });
    const written = rest.at(-1);
    if (typeof written === 'function') system.ticks.push(() => written());
    return true;
  }

  /** A pipeline ends its last stream. Standard output stays open all the same. */
  function end(...args: unknown[]): object {
    const [chunk, ended] = [args[0], args.at(-1)];
    if (chunk != null && typeof chunk !== 'function') write(chunk);
    if (typeof ended === 'function') output.once('finish', () => ended());
    system.ticks.push(() => output.emit('finish'));
    return output;
  }

  const output = emitterWith({ fd: stream === 'stdout' ? 1 : 2, writable: true, write, end });
  return withLacking(
    system,
    `process.${stream}.`,
    output,
    'cork uncork destroy setDefaultEncoding',
  );
}

export function createProcessObject(
  system: System,
  { cwd, chdir }: WorkingFolder,
): EventEmitter & { cwd(): string; env: Record<string, string> } {
  const { pid, file, args, env } = system.identity;
  const uptime = (): number => system.clock() - BOOT_TIME;

  function setExitCode(code: unknown): void {
    if (code != null && !Number.isInteger(Number(code))) {
      throw badArgument('code', 'of type number', code);
    }
    system.ending.exitCode = code == null ? undefined : Number(code);
  }

  function exit(code: unknown): never {
    if (code !== undefined) setExitCode(code);
    system.exit();
  }

  function hrtime([seconds, nanoseconds] = [0, 0]): number[] {
    const passed = (uptime() - seconds * 1e3) * 1e6 - nanoseconds;
    return [Math.floor(passed / 1e9), passed % 1e9];
  }

  function kill(target: unknown, signal: unknown): boolean {
    if (target != (Number(target) | 0)) {
      throw badArgument('pid', 'of type number', target);
    }
    if (signal !== 0) system.refuse('process.kill with a signal other than 0');
    // These name the caller's own group and every process, and the caller is alive.
    if (Number(target) === 0 || Number(target) === -1) return true;
    if (system.ask({ kind: 'alive', pid: Math.abs(Number(target)) })) return true;
    throw Object.assign(new Error('kill ESRCH'), { errno: -3, code: 'ESRCH', syscall: 'kill' });
  }

  function emitWarning(given: unknown, kind?: unknown, id?: unknown): void {
    const {
      type = 'Warning',
      code,
      detail,
    } = Object(kind) === kind ? Object(kind) : { type: kind, code: id };
    const warning: Error & { code?: unknown } =
      given instanceof Error
        ? given
        : Object.assign(
            new Error(`${given}`),
            { name: type },
            typeof code === 'string' && { code },
          );
    system.ticks.push(() => {
      const text = `(node:${pid}) ${warning.code ? `[${warning.code}] ` : ''}${warning}\n`;
      system.ask({ kind: 'print', stream: 'stderr', text: detail ? `${text}${detail}\n` : text });
      process.emit('warning', warning);
    });
  }

  function createInput(): object {
    const stream = system.loader().builtin('stream') ?? system.refuse('process.stdin');
    const input = new (stream as unknown as typeof import('node:stream')).Readable({
      read() {
        const bytes = system.input(PIPE);
        this.push(bytes.length > 0 ? bytes : null);
      },
    });
    return Object.assign(input, { fd: 0 });
  }

  const process = emitterWith({
    [Symbol.toStringTag]: 'process',
    title: 'node',
    pid,
    ppid: 1,
    argv: ['/usr/bin/node', locationOf(file), ...args],
    argv0: 'node',
    execArgv: [],
    execPath: '/usr/bin/node',
    env: new Proxy({ ...env }, { set: (all, name, value) => Reflect.set(all, name, `${value}`) }),
    platform: 'linux',
    arch: 'x64',
    version: 'v20.19.0',
    versions: { node: '20.19.0' },
    release: { name: 'node' },
    features: {},
    cwd,
    chdir,
    getuid: () => USER,
    geteuid: () => USER,
    getgid: () => USER,
    getegid: () => USER,
    getgroups: () => [USER],
    umask: (mask?: unknown) =>
      mask === undefined || mask === 0o22 ? 0o22 : system.refuse('Changing process.umask'),
    uptime: () => uptime() / 1e3,
    hrtime: Object.assign(hrtime, { bigint: () => BigInt(uptime() * 1e6) }),
    nextTick(callback: unknown, ...values: unknown[]) {
      checkCallback(callback);
      system.later(() => callback(...values));
    },
    getBuiltinModule: (name: string) => system.loader().builtinNamed(name),
    // Packages try it, and do without if it throws.
    binding(name: string) {
      throw new Error(`process.binding('${name}') is not available on the simulated machine.`);
    },
    emitWarning,
    get exitCode() {
      return system.ending.exitCode;
    },
    set exitCode(code: unknown) {
      setExitCode(code);
    },
    exit,
    reallyExit: exit,
    kill,
  });
  withLazy(process, {
    stdin: createInput,
    stdout: () => createOutput(system, 'stdout'),
    stderr: () => createOutput(system, 'stderr'),
  });
  return withLacking(system, 'process.', process, LACKING);
}
