// A bundler plugin that compiles Node's built-in modules now, so that the command and the sandbox
// need neither their sources nor the libraries behind them.

import { fileURLToPath } from 'node:url';
import { minifySync, normalizePath, runnerImport } from 'vite';

const FILE = normalizePath(
  fileURLToPath(new URL('../src/javascript/compile/builtins.ts', import.meta.url)),
);

/** Programs print the names of functions and classes, so those stay. */
function minified(expression) {
  const options = { compress: false, mangle: { keepNames: true } };
  const { code } = minifySync('builtin.mjs', `export default [${expression}]`, options);
  return code.slice(code.indexOf('[') + 1, code.lastIndexOf(']'));
}

async function compileAll() {
  const { module } = await runnerImport(FILE, { configFile: false, logLevel: 'warn' });
  const paths = new Set(module.BUILTIN_PATHS);
  const texts = {};
  for (const path of paths) {
    const compiled = module.builtinModule(path);
    texts[path] = JSON.stringify({ ...compiled, code: minified(compiled.code) });
    for (const request of compiled.requests) if (request.path) paths.add(request.path);
  }
  return { texts, notices: module.builtinLicenses() };
}

/** Several bundles of one build hold the same modules. */
let compiled;

/** @returns {import('vite').Plugin} */
export function precompileBuiltins() {
  return {
    name: 'precompile-builtins',
    enforce: 'pre',
    async load(id) {
      if (id !== FILE) return;
      const { texts, notices } = await (compiled ??= compileAll());
      // Each stays text until a program asks for it.
      const code = `const TEXTS = new Map(${JSON.stringify(Object.entries(texts))});
        export const builtinModule = (path) => TEXTS.has(path) ? JSON.parse(TEXTS.get(path)) : undefined;`;
      return { code, meta: { notices } };
    },
  };
}
