// An ESLint rule: no file may import itself by way of others, be it only for types.
// A lazy `import()` is left alone, since it runs once its importer has.

import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import ts from 'typescript';

const SCRIPT = /<script[^>]*>([^]*?)<\/script>/g;
const known = new Map();

/** The project's own files that a file imports. */
function importsOf(file) {
  if (known.has(file)) return known.get(file);
  const text = /\.(ts|js|svelte)$/.test(file) && existsSync(file) ? readFileSync(file, 'utf8') : '';
  const scripts = Array.from(text.matchAll(SCRIPT), ([, script]) => script);
  const code = file.endsWith('.svelte') ? scripts.join('\n') : text;
  const imports = ts
    .createSourceFile('file.ts', code, ts.ScriptTarget.Latest)
    .statements.map(({ moduleSpecifier }) => moduleSpecifier?.text)
    .filter((specifier) => specifier?.startsWith('.'))
    .map((specifier) => resolve(dirname(file), specifier));
  known.set(file, imports);
  return imports;
}

/** The shortest chain of imports from one file to another, if there is any. */
function chain(from, to) {
  const chains = new Map([[from, [from]]]);
  for (const [file, way] of chains) {
    if (file === to) return way;
    for (const next of importsOf(file)) if (!chains.has(next)) chains.set(next, [...way, next]);
  }
}

/** @type {import('eslint').Rule.RuleModule} */
export const noImportCircles = {
  create(context) {
    const { filename, cwd } = context;
    known.delete(filename);
    return {
      'ImportDeclaration, ExportAllDeclaration, ExportNamedDeclaration[source]'({ source }) {
        if (!source.value.startsWith('.')) return;
        const circle = chain(resolve(dirname(filename), source.value), filename);
        // A component may render itself.
        if (!circle || circle.length === 1) return;
        const way = circle.map((file) => relative(cwd, file)).join(' → ');
        context.report({ node: source, message: `This import leads back here: ${way}` });
      },
    };
  },
};
