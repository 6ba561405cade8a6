// CPython with the bridge in it. One interpreter runs every process, one at a time, and its memory
// is put back before each.

import { BOOT_TIME } from '../machine/protocol.ts';
import { LIMITS } from '../trace/limits.ts';
import { FRAMES_IN_VIEW, HEAP_LIMITS } from '../trace/page-request.ts';
import { EngineError } from '../trace/problem.ts';
import { filesOf, type Files } from './files.ts';
import { receiveAbout } from './messages.ts';
import { createProgram, type Program } from './program.ts';
import { startCPython, type CPython } from './seam/cpython.ts';
import type { Host } from './seam/system.ts';

export interface Interpreter {
  cpython: CPython;
  /** The standard library and the bridge, from `/lib`. */
  files: Files;
  /** The modules of the standard library that have been imported for a process, or failed to. */
  tried: Set<string>;
  /** Imports one, so that every process from now on finds it there. */
  load(name: string, beat: () => void): void;
}

const BRIDGE = import.meta.glob<string>('./bridge/*.py', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** What Python meets between processes: a clock that stands still, and an empty disk. */
export function idleHost(program: Program, beat: () => void = () => {}): Host {
  function refuse(what: string): never {
    throw new EngineError('internal', `Python cannot use ${what} between two processes.`);
  }
  return {
    identity: { pid: 1, file: '', args: [] },
    library: program.library,
    ask(request) {
      if (request.kind === 'sync') return { error: 'ENOENT' };
      if (request.kind === 'clock' || request.kind === 'seed') return BOOT_TIME;
      if (request.kind !== 'print') refuse(request.kind);
    },
    receive(_, kind, args, data) {
      if (kind === 'limits') return { ...LIMITS, ...HEAP_LIMITS, frames: FRAMES_IN_VIEW };
      return kind === 'needs' ? null : receiveAbout(program, kind, args, data);
    },
    refuse,
    stopAtLimit: refuse,
    beat,
  };
}

export async function startInterpreter(
  wasm: BufferSource,
  standardLibrary: Uint8Array,
): Promise<Interpreter> {
  const bridge = Object.entries(BRIDGE).map(([path, text]) => [
    path.replace('./bridge', 'python3.14/_stepboard'),
    text,
  ]);
  const files = filesOf({ 'python314.zip': standardLibrary, ...Object.fromEntries(bridge) });
  const empty = createProgram(files, filesOf({}));
  const cpython = await startCPython(wasm, idleHost(empty));
  cpython.call('start');
  cpython.keep();
  const tried = new Set<string>();
  return {
    cpython,
    files,
    tried,
    load(name, beat) {
      tried.add(name);
      cpython.reset(idleHost(empty, beat));
      try {
        cpython.call('load', name);
        cpython.keep();
      } catch (thrown) {
        // The process that wants it will meet the same refusal.
        if (!(thrown instanceof EngineError)) throw thrown;
      }
    },
  };
}
