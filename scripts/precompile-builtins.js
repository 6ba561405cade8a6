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
  return {
    texts,
    entries: module.BUILTIN_PATHS,
    onDemand: module.ON_DEMAND,
    notices: module.builtinLicenses(),
  };
}

/** The module and all that it imports. */
function reachedFrom(first, texts) {
  const paths = new Set([first]);
  for (const one of paths) {
    for (const { path, builtin } of JSON.parse(texts[one]).requests) {
      if (texts[path ?? `node:${builtin}`]) paths.add(path ?? `node:${builtin}`);
    }
  }
  return paths;
}

/** For the sandbox. Modules share a file of code if the same entries need them. */
function splitUp({ texts, entries }) {
  const reached = entries.map((entry) => reachedFrom(entry, texts));
  const files = new Map();
  const tables = Object.entries(texts).map(([path, text]) => {
    const { code, ...table } = JSON.parse(text);
    const neededBy = JSON.stringify(entries.filter((_, index) => reached[index].has(path)));
    files.set(neededBy, [...(files.get(neededBy) ?? []), [path, code]]);
    return [path, JSON.stringify(table)];
  });
  return {
    module: `export const tables = new Map(${JSON.stringify(tables)});
      export const neededBy = [${[...files.keys()]}];`,
    files: Array.from(files.values(), (codes) => JSON.stringify(codes)),
  };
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
  const paths = reachedFrom(first, texts);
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

/** The texts of the files that the sandbox's built-in code comes in, in the order of their numbers. */
export async function builtinFiles() {
  return splitUp(await (compiled ??= compileAll())).files;
}

/**
 * For the sandbox's bundle, which then holds the modules without their code. It goes before
 * `precompileBuiltins`.
 * @returns {import('vite').Plugin}
 */
export function downloadBuiltins(environment) {
  const tables = 'virtual:builtin-tables';
  return {
    name: 'download-builtins',
    enforce: 'pre',
    applyToEnvironment: ({ name }) => name === environment,
    resolveId: (id) => (id === tables ? `\0${id}` : undefined),
    async load(id) {
      if (id === FILE) return `export { builtinModule } from '../downloaded-builtins.ts';`;
      if (id !== `\0${tables}`) return;
      const all = await (compiled ??= compileAll());
      return { code: splitUp(all).module, meta: { notices: all.notices } };
    },
  };
}
