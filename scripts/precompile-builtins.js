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
  return { texts, onDemand: module.ON_DEMAND, notices: module.builtinLicenses() };
}

const VIRTUAL = 'virtual:builtins';

/** A lesson's worker has no `eval`, so it gets built-in code as ES modules, which the bundler splits. */
function virtualModule(name, { texts, onDemand }) {
  const [, kind, path] = /^(?:\/(whole|one)\/(.*))?$/.exec(name);
  const from = (next, one) =>
    JSON.stringify(`${VIRTUAL}/${next}/${encodeURIComponent(one)}/builtin.js`);
  if (!kind) {
    const paths = onDemand.map((part) => `node:${part}`);
    return `export default {${paths.map((one) => `"${one}": () => import(${from('whole', one)})`)}}`;
  }
  const first = decodeURIComponent(path.slice(0, -'/builtin.js'.length));
  if (kind === 'one') {
    const { code, ...info } = JSON.parse(texts[first]);
    return `export default {...${JSON.stringify(info)}, factory: ${code}}`;
  }
  const paths = new Set([first]);
  for (const one of paths) {
    for (const { path, builtin } of JSON.parse(texts[one]).requests) {
      if (texts[path ?? `node:${builtin}`]) paths.add(path ?? `node:${builtin}`);
    }
  }
  const imports = [...paths].map((one, index) => `import m${index} from ${from('one', one)};`);
  return `${imports.join('')}export default {${[...paths].map((one, index) => `"${one}": m${index}`)}}`;
}

/** Several bundles of one build hold the same modules. */
let compiled;

/** @returns {import('vite').Plugin} */
export function precompileBuiltins() {
  return {
    name: 'precompile-builtins',
    enforce: 'pre',
    resolveId: (id) => (id.startsWith(VIRTUAL) ? `\0${id}` : undefined),
    async load(id) {
      const isVirtual = id.startsWith(`\0${VIRTUAL}`);
      if (id !== FILE && !isVirtual) return;
      const { texts, notices } = await (compiled ??= compileAll());
      if (isVirtual)
        return {
          code: virtualModule(id.slice(VIRTUAL.length + 1), await compiled),
          meta: { notices },
        };
      // Each stays text until a program asks for it.
      const code = `const TEXTS = new Map(${JSON.stringify(Object.entries(texts))});
        export const builtinModule = (path) => TEXTS.has(path) ? JSON.parse(TEXTS.get(path)) : undefined;`;
      return { code, meta: { notices } };
    },
  };
}
