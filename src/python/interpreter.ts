// CPython with the bridge in it. One interpreter runs every process, one at a time.

import type { loadPyodide, PyodideAPI } from 'pyodide';
import { BOOT_TIME } from '../machine/protocol.ts';
import { EngineError } from '../trace/problem.ts';

/** How the bridge talks to the machine. Requests and replies are JSON. */
export interface Line {
  ask(request: string, steps: number): string;
  beat(): void;
  hasRoom(): boolean;
  /** The program has read the times or the inode number of a file. */
  inspect(): void;
}

/** `Runtime` of bridge/main.py. */
export interface Bridged {
  compile(path: string): string;
  tables(): string;
  run(line: Line, idle: Line, job: string): { toJs(): unknown; destroy(): void };
}

export interface Interpreter {
  /** Set once it has crashed. All that is asked of it then fails in this way. */
  crash?: EngineError;
  open(files: Record<'read' | 'list', (path: string) => string>, limits: string): Bridged;
}

export type LoadPyodide = (options: Parameters<typeof loadPyodide>[0]) => Promise<PyodideAPI>;

const BRIDGE = import.meta.glob<string>('./bridge/*.py', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const FOLDER = '/lib/stepboard';

/** Arguments of a call, which take about 100 kB of the stack. */
const SPARE_STACK = Array<number>(12_000).fill(0);

/** Whether the host's stack is far from its end. Reaching that would destroy the interpreter. */
export function hasRoom(): boolean {
  try {
    return Math.max(...SPARE_STACK) === 0;
  } catch {
    return false;
  }
}

export function overflowError(): EngineError {
  const message =
    'Stopped at the limit on calls that are nested through built-in functions, such as repr or functools.cache.';
  return new EngineError('limit', message);
}

/** What the standard library meets while it is imported: a clock that stands still, and no files. */
export function idleLine(beat: () => void = () => {}): Line {
  return {
    ask(request) {
      const answer = JSON.parse(request).kind === 'clock' ? BOOT_TIME : { error: 'ENOENT' };
      return JSON.stringify({ answer, skipped: 0, isHalted: false });
    },
    beat,
    hasRoom,
    inspect() {},
  };
}

export async function startInterpreter(load: LoadPyodide): Promise<Interpreter> {
  const pyodide = await load({ env: { PYTHONHASHSEED: '0' }, jsglobals: Object.create(null) });
  pyodide.FS.mkdirTree(`${FOLDER}/_stepboard`);
  for (const [path, text] of Object.entries(BRIDGE)) {
    pyodide.FS.writeFile(path.replace('./bridge', `${FOLDER}/_stepboard`), text);
  }
  pyodide.runPython(`import sys; sys.path.append('${FOLDER}')`);
  const main = pyodide.pyimport('_stepboard.main');

  function explained<T>(call: () => T): T {
    if (interpreter.crash) throw interpreter.crash;
    try {
      return call();
    } catch (thrown) {
      const failure = (cause: unknown): EngineError =>
        new EngineError('internal', `The Python interpreter failed: ${cause}`);
      if (thrown instanceof pyodide.ffi.PythonError) throw failure(main.last_failure());
      throw (interpreter.crash = thrown instanceof RangeError ? overflowError() : failure(thrown));
    }
  }

  const interpreter: Interpreter = {
    open(files, limits) {
      const bridged: Bridged = explained(() => main.Runtime(files, limits));
      return {
        compile: (path) => explained(() => bridged.compile(path)),
        tables: () => explained(() => bridged.tables()),
        run: (...job) => explained(() => bridged.run(...job)),
      };
    },
  };
  explained(() => main.start(idleLine()));
  return interpreter;
}
