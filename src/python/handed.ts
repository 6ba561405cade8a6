// Starts the interpreter where nothing can be fetched, from files that a page has handed over.

import { startInterpreter, type Interpreter } from './interpreter.ts';

/** Pyodide's files, by name. */
export type Handed = Record<string, Blob>;

function importFrom<T>(file: Blob): Promise<T> {
  const url = URL.createObjectURL(new Blob([file], { type: 'text/javascript' }));
  return import(/* @vite-ignore */ url);
}

/** Pyodide asks for its files with `fetch`, which from now on gives these and nothing else. */
export function handedInterpreter(files: Handed): Promise<Interpreter> {
  globalThis.fetch = async (url) => {
    const name = String(url).split('/').at(-1)!;
    const type = name.endsWith('.wasm') ? 'application/wasm' : 'application/octet-stream';
    return new Response(files[name], { headers: { 'content-type': type } });
  };
  return startInterpreter(async (options) => {
    const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
      importFrom<typeof import('pyodide')>(files['pyodide.mjs']),
      importFrom<{ default: never }>(files['pyodide.asm.mjs']),
    ]);
    return loadPyodide({ ...options, indexURL: 'handed:/', createPyodideModule });
  });
}
