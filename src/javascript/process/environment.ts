// What the modules of a process run in: its globals, and the built-in modules that it makes itself.

import { Buffer } from 'node:buffer';
import type { DiskCall, Reply } from '../../machine/disk/calls.ts';
import type { SpawnCall } from '../../machine/devices/children.ts';
import type { Answer, ChildResult } from '../../machine/protocol.ts';
import { systemError } from '../fs/errors.ts';
import { createFs } from '../fs/fs.ts';
import type { Gate } from '../fs/gate.ts';
import type { LoaderHost } from '../modules/loader.ts';
import type { NativeBuiltin } from '../modules/specifiers.ts';
import { createGlobals } from './globals.ts';
import { createInternal } from './internal.ts';
import { lacking } from './lacking.ts';
import { lazily } from './lazy.ts';
import type { OwnBuffer } from './own-buffer.ts';
import { createPath } from './path.ts';
import { createProcessObject } from './process-object.ts';
import { randomOf } from './random.ts';
import type { System } from './system.ts';
import { createTimerPromises } from './timers.ts';
import { createWorkingFolder } from './working-folder.ts';

export type ProcessObject = ReturnType<typeof createProcessObject>;

export interface Environment extends Omit<
  LoaderHost,
  'probes' | 'builtinsFrom' | 'compileRequest'
> {
  /** Nothing until the program has used it. */
  process(): ProcessObject | undefined;
}

export function createEnvironment(system: System, buffer: OwnBuffer, dates: object): Environment {
  const place = createWorkingFolder(system);
  let made: ProcessObject | undefined;
  const process = (): ProcessObject => (made ??= createProcessObject(system, place));
  const random = lazily(() => randomOf(system));
  const timerPromises = lazily(() => createTimerPromises(system));

  function call(call: DiskCall | SpawnCall): Promise<Answer> {
    const id = system.nextId();
    system.ask({ kind: 'call', id, call });
    system.holding.add(id);
    return new Promise((resolve) => system.waits.set(id, resolve));
  }

  async function startProgram(path: unknown, args: unknown[] = []): Promise<ChildResult> {
    const spawn: SpawnCall = {
      op: 'spawn',
      path: place.whole(String(path)),
      args: args.map(String),
    };
    const answer = (await call(spawn)) as ChildResult | { error: string };
    if ('error' in answer) throw systemError(answer.error, 'spawn', spawn.path);
    return { ...answer };
  }

  const callSync = (call: DiskCall): Reply => system.ask({ kind: 'sync', call }) as Reply;
  const gate: Gate = {
    call: (given) => place.route(given, call as (call: DiskCall) => Promise<Reply>),
    callSync: (given) => place.route(given, callSync),
    cwd: place.cwd,
    refuse: system.refuse,
    guard: system.callBack,
    builtin: (name) => system.loader().builtin(name),
    input: system.input,
    print(fd, bytes) {
      const text = Buffer.from(bytes).toString();
      system.ask({ kind: 'print', stream: fd === 1 ? 'stdout' : 'stderr', text });
    },
  };

  const disk = lazily(() => createFs(gate));
  const path = lazily(() => createPath(system, () => (made ?? place).cwd()));
  const natives: Record<NativeBuiltin, () => object> = {
    fs: () => disk().fs,
    'fs/promises': () => disk().promises,
    path,
    'path/posix': path,
    process,
    'timers/promises': timerPromises,
    'stepboard:machine': lazily(() => ({ startProgram })),
    'stepboard:internal': lazily(() => createInternal(system, { random: random() })),
  };
  // Its own, which no package has patched.
  const loaderFs = lazily(() => createFs(gate).fs as unknown as typeof import('node:fs'));

  return {
    globals: createGlobals({ system, buffer, dates, random, process, timerPromises }),
    process: () => made,
    native: (name) => (Object.hasOwn(natives, name) ? natives[name as NativeBuiltin]() : undefined),
    lacking: (name) => lacking(system, name),
    refuse: (what) => system.refuse(what),
    later: () => new Promise((resolve) => system.ticks.push(resolve)),
    readText: (file) =>
      loaderFs().existsSync(file) ? loaderFs().readFileSync(file, 'utf8') : undefined,
  };
}
