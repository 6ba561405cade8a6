// All that the interpreter can ask of the world. What is not here is refused.

import { exitEnd } from '../../machine/ends.ts';
import { CHANCE_CALLS } from './chance.ts';
import { CONTROL_CALLS } from './control.ts';
import { DESCRIPTOR_CALLS } from './descriptors.ts';
import { MAPPING_CALLS } from './mappings.ts';
import { NAME_CALLS } from './names.ts';
import { STATUS_CALLS } from './status.ts';
import { Errno, type Calls, type System } from './system.ts';

/** The interpreter starts with these, and each process with its own. */
const ENVIRONMENT = ['PYTHONHOME=/', 'PYTHONHASHSEED=0', 'PYTHONDONTWRITEBYTECODE=1'];
const ENVIRONMENT_SIZE = ENVIRONMENT.join().length + 1;
const MOST_MEMORY = 1_000_000_000;
/** What a shell reports of a process that has aborted. */
const ABORTED = 134;

function exit(system: System, status: number): void {
  system.ask({ kind: 'end', end: exitEnd(status & 255) });
}

const PROCESS_CALLS: Calls = {
  environ_sizes_get({ memory }, count: number, size: number) {
    memory.setInt(count, ENVIRONMENT.length);
    memory.setInt(size, ENVIRONMENT_SIZE);
  },
  environ_get({ memory }, pointers: number, start: number) {
    let at = start;
    ENVIRONMENT.forEach((entry, index) => {
      memory.setInt(pointers + 4 * index, at);
      at += memory.setText(at, `${entry}\0`, ENVIRONMENT_SIZE);
    });
  },
  _emscripten_get_progname: ({ memory }, at: number, room: number) =>
    void memory.setText(at, 'python\0', room),
  emscripten_get_heap_max: () => MOST_MEMORY,
  emscripten_resize_heap(system, size: number) {
    if (size >>> 0 > MOST_MEMORY) {
      system.stopAtLimit('Stopped at the limit of 1 GB of memory in one process.');
    }
    system.memory.growTo(Math.min(size * 1.25, MOST_MEMORY));
    return 1;
  },
  /** Only a wait that nothing can end reads this clock, as it spins. */
  emscripten_get_now: (system) => system.ask({ kind: 'end', end: { kind: 'stuck' } }),
  exit,
  proc_exit: exit,
  _abort_js: (system) => exit(system, ABORTED),
  __syscall_getuid32_js: () => 0,
  _Py_emscripten_runtime: () => 0,
  _Py_CheckEmscriptenSignals_Helper: () => 0,
  __hiwire_deduplicate_new: () => null,
};

const CALLS: Calls = {
  ...PROCESS_CALLS,
  ...CHANCE_CALLS,
  ...CONTROL_CALLS,
  ...DESCRIPTOR_CALLS,
  ...MAPPING_CALLS,
  ...NAME_CALLS,
  ...STATUS_CALLS,
};

/** The names under which a program is refused the imports that it is likely to reach. */
const REFUSED: [RegExp, string][] = [
  [/socket|getaddrinfo|getnameinfo|lookup_name|getproto/, 'The network (socket)'],
  [/pipe/, 'os.pipe'],
  [/poll/, 'select.select'],
  [/system/, 'os.system'],
  [/^ffi_|dlopen/, 'ctypes'],
];

type Import = (...args: never[]) => unknown;

function importOf(module: string, name: string, current: () => System): Import {
  const call = CALLS[name];
  if (!call) return () => current().refuse(REFUSED.find(([its]) => its.test(name))?.[1] ?? name);
  // WASI gives an error's number, and Emscripten its negative.
  const sign = module === 'env' ? -1 : 1;
  return (...args) => {
    try {
      return call(current(), ...args) ?? 0;
    } catch (thrown) {
      if (thrown instanceof Errno) return sign * thrown.number;
      throw thrown;
    }
  };
}

export function importsOf(module: WebAssembly.Module, current: () => System): WebAssembly.Imports {
  const imports: WebAssembly.Imports = {};
  for (const { module: from, name, kind } of WebAssembly.Module.imports(module)) {
    // The globals are the addresses of graphics functions, which nothing calls.
    (imports[from] ??= {})[name] =
      kind === 'global'
        ? new WebAssembly.Global({ value: 'i32', mutable: true }, 0)
        : importOf(from, name, current);
  }
  return imports;
}
