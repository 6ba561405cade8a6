// Starts the interpreter where nothing can be fetched, from files that a page has handed over.

import { startInterpreter, type Interpreter } from './interpreter.ts';

/** Pyodide's files, by name. */
export type Handed = Record<string, Blob>;

export async function handedInterpreter(files: Handed): Promise<Interpreter> {
  const standardLibrary = new Uint8Array(await files['python_stdlib.zip'].arrayBuffer());
  return startInterpreter(await files['pyodide.asm.wasm'].arrayBuffer(), standardLibrary);
}
