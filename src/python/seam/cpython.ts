// Starts CPython and the bridge in it, and passes messages between the two languages.

import { createRandom } from '../../machine/random.ts';
import { fillWith, sleep } from './chance.ts';
import { openStreams } from './descriptors.ts';
import { instantiate, type Instance } from './instance.ts';
import { snapshotOf } from './snapshot.ts';
import { CELLS, createSystem, type Host, type System } from './system.ts';
import { STREAMS } from './volumes.ts';

export interface CPython {
  /** Throws away whatever ran, and makes a fresh process the one that all calls act in. */
  reset(host: Host, restore?: () => void): void;
  /** From now on, processes start from the state that this one is in. */
  keep(): void;
  /** The state of this process, for `reset`. Nothing if any of it lies outside the memory. */
  save(): (() => void) | undefined;
  /** Calls a function of bridge/main.py, even while the process is in a system call or dead. */
  call(name: string, argument?: unknown): Uint8Array;
  steps(): number;
  /** How many bytes of C's own stack are in use. */
  stackUsed(): number;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

const [METH_O, PYBUF_WRITE] = [0x8, 0x200];
/** Offsets in `PyTypeObject` and in `sqlite3_vfs`. */
const TP_VECTORCALL = 200;
const VFS = { next: 12, randomness: 56, sleep: 60, setSystemCall: 76 };
/** Linux's, where WebAssembly's is 65,536. It decides how SQLite grows its shared memory. */
const PAGE_SIZE = 4096;

function bytesOf({ c, memory }: Instance, object: number): Uint8Array {
  return memory.span(c.PyBytes_AsString(object), c.PyBytes_Size(object));
}

/** Bytes go as they are, and all else as JSON. */
function objectOf({ c, memory }: Instance, value: unknown): number {
  const bytes = value instanceof Uint8Array ? value : encoder.encode(JSON.stringify(value ?? null));
  const object = c.PyBytes_FromStringAndSize(0, bytes.length);
  memory.bytes.set(bytes, c.PyBytes_AsString(object));
  return object;
}

/** The module `_machine`. A message is a list in JSON, a zero and any bytes, or else empty. */
function addLine(instance: Instance, current: () => System): void {
  const { c, memory, copy } = instance;
  function send(_module: number, object: number): number {
    const system = current();
    system.beat();
    const message = bytesOf(instance, object);
    if (message.length === 0) return objectOf(instance, message);
    const end = message.indexOf(0);
    const [kind, ...args] = JSON.parse(decoder.decode(message.subarray(0, end)));
    return objectOf(instance, system.receive(system, kind, args, message.slice(end + 1)));
  }
  const definition = c.calloc(4, 4);
  [copy('send'), instance.pointerTo(send), METH_O].forEach((field, index) => {
    memory.setInt(definition + 4 * index, field);
  });
  const module = c.PyImport_AddModule(copy('_machine'));
  const cells = c.PyMemoryView_FromMemory(current().cells, CELLS.size, PYBUF_WRITE);
  c.PyModule_AddObjectRef(module, copy('send'), c.PyCFunction_NewEx(definition, 0, 0));
  c.PyModule_AddObjectRef(module, copy('cells'), cells);
}

/**
 * The C library sleeps by spinning, so SQLite must sleep otherwise. Its own random bytes only tell
 * one journal from another, so they depend on the process id alone and cost a search no seeds.
 */
function adaptSqlite(instance: Instance, current: () => System): void {
  const { c, memory, pointerTo } = instance;
  const first = c.sqlite3_vfs_find(0);
  const setSystemCall = instance.functionAt(memory.int(first + VFS.setSystemCall));
  setSystemCall(
    first,
    instance.copy('getpagesize'),
    pointerTo(() => PAGE_SIZE),
  );
  const randomness = pointerTo((_vfs, size, at) => {
    return fillWith(createRandom(0, current().identity.pid), memory.span(at, size)).length;
  });
  const wait = pointerTo((_vfs, microseconds) => {
    sleep(current(), microseconds / 1000);
    return microseconds;
  });
  for (let vfs = first; vfs; vfs = memory.int(vfs + VFS.next)) {
    memory.setInt(vfs + VFS.randomness, randomness);
    memory.setInt(vfs + VFS.sleep, wait);
  }
}

/** As it started, but perhaps for what it has printed. */
function isUntouched(system: System): boolean {
  const { folder, umask } = createSystem(system, system);
  const files = [...system.descriptors.values()].map(({ file }) => file);
  return (
    String(files.map(({ path }) => path)) === String(STREAMS) &&
    files[0].position === 0 &&
    system.folder === folder &&
    system.umask === umask &&
    !system.random &&
    !system.watch
  );
}

/** `first` serves it while it starts. */
export async function startCPython(wasm: BufferSource, first: Host): Promise<CPython> {
  let system: System;
  const current = (): System => system;
  const instance = await instantiate(wasm, current);
  const { c, memory, copy, addressOf } = instance;
  const stackTop = addressOf('__stack_high');
  const cells = c.calloc(CELLS.size, 1);

  function enter(host: Host): void {
    system = createSystem(host, { memory, cells, allocate: (size) => c.calloc(size, 1) });
    openStreams(system);
  }

  function checked(object: number): number {
    if (object) return object;
    const failure = c.PyUnicode_AsUTF8(c.PyObject_Repr(c.PyErr_GetRaisedException()));
    throw new Error(`The Python interpreter failed: ${memory.text(failure)}`);
  }

  enter(first);
  c.__wasm_call_ctors();
  memory.setInt(addressOf('Py_UTF8Mode'), 1);
  c.Py_InitializeEx(1);
  addLine(instance, current);
  adaptSqlite(instance, current);
  const main = checked(c.PyImport_ImportModule(copy('_stepboard.main')));
  const functionOf = (name: string): number => checked(c.PyObject_GetAttrString(main, copy(name)));
  // Every error that C makes of an `errno` comes from a call of this class.
  const createError = functionOf('create_error');
  memory.setInt(
    memory.int(addressOf('PyExc_OSError')) + TP_VECTORCALL,
    instance.pointerTo((_, args, count, names) =>
      c.PyObject_Vectorcall(createError, args, count, names),
    ),
  );
  let toStart = (): void => {};

  return {
    reset(host, restore = toStart) {
      restore();
      enter(host);
    },
    keep: () => void (toStart = snapshotOf(instance)),
    save: () => (isUntouched(system) ? snapshotOf(instance) : undefined),
    call(name, argument) {
      const lock = c.PyGILState_Ensure();
      const pending = c.PyErr_GetRaisedException();
      const result = checked(c.PyObject_CallOneArg(functionOf(name), objectOf(instance, argument)));
      c.PyErr_SetRaisedException(pending);
      c.PyGILState_Release(lock);
      return bytesOf(instance, result).slice();
    },
    steps: () => memory.int(cells + CELLS.steps),
    stackUsed: () => stackTop - instance.stackPointer.value,
  };
}
