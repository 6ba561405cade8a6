// The WebAssembly module of CPython, with nothing of Pyodide's JavaScript around it.

import { importsOf } from './imports.ts';
import { Memory } from './memory.ts';
import type { System } from './system.ts';

type CFunction = (...args: number[]) => number;

export interface Instance {
  memory: Memory;
  /** The functions of C, by name. */
  c: Record<string, CFunction>;
  /** The address of a variable of C. */
  addressOf(name: string): number;
  /** Gives C a pointer to this function, which takes as many numbers as it declares. */
  pointerTo(callback: CFunction): number;
  functionAt(pointer: number): CFunction;
  /** A copy in C's heap, with a zero after it. */
  copy(bytes: Uint8Array | string): number;
  stackPointer: WebAssembly.Global;
}

/** A module that exports the one function that it imports, since a table can hold no other kind. */
function wrapperOf(parameters: number): WebAssembly.Module {
  const [I32, FUNCTION, F] = [0x7f, 0x60, 'f'.charCodeAt(0)];
  const section = (id: number, ...entry: number[]): number[] => [id, entry.length + 1, 1, ...entry];
  const bytes = [
    ...[0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    ...section(1, FUNCTION, parameters, ...Array<number>(parameters).fill(I32), 1, I32),
    ...section(2, 1, F, 1, F, 0, 0),
    ...section(7, 1, F, 0, 0),
  ];
  return new WebAssembly.Module(new Uint8Array(bytes));
}

export async function instantiate(wasm: BufferSource, current: () => System): Promise<Instance> {
  const module = await WebAssembly.compile(wasm);
  const imports = importsOf(module, current);
  const functions: CFunction[] = [];
  // CPython calls built-in functions through this, since many declare fewer parameters than they get.
  imports.env._PyEM_TrampolineCall_JS = (pointer: number, a: number, b: number, c: number) =>
    (functions[pointer] ??= table.get(pointer))(a, b, c);
  const { exports } = await WebAssembly.instantiate(module, imports);
  const table = exports.__indirect_function_table as WebAssembly.Table;
  const memory = new Memory(exports.memory as WebAssembly.Memory);
  const c = exports as Instance['c'];
  const addressOf = (name: string): number => (exports[name] as WebAssembly.Global).value;
  functions.length = table.length;

  return {
    memory,
    c,
    addressOf,
    pointerTo(callback) {
      const { f } = new WebAssembly.Instance(wrapperOf(callback.length), { f: { f: callback } })
        .exports;
      return table.grow(1, f);
    },
    functionAt: (pointer) => table.get(pointer),
    copy(given) {
      const bytes = typeof given === 'string' ? new TextEncoder().encode(given) : given;
      const at = c.calloc(bytes.length + 1, 1);
      memory.bytes.set(bytes, at);
      return at;
    },
    stackPointer: exports.__stack_pointer as WebAssembly.Global,
  };
}
