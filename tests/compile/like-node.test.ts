// Traced programs print what plain Node prints.

import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { record } from '../../src/machine/record.ts';
import { load, printedByNode, traced, type Files } from './harness.ts';

const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');

/** `=== title` starts a program with its entry, and `--- path` another of its files. */
function programsIn(name: string): [string, Files][] {
  const entry = { 'typescript.txt': 'main.ts', 'commonjs.txt': 'main.cjs' }[name] ?? 'main.js';
  const [, ...parts] = read(`programs/${name}`).split(/^=== (.*)\n/m);
  const pairs = (list: string[]) => list.flatMap((key, i) => (i % 2 ? [] : [[key, list[i + 1]]]));
  return pairs(parts).map(([title, text]) => [
    title,
    Object.fromEntries(pairs([entry, ...text.split(/^--- (.*)\n/m)])),
  ]);
}

/** With TypeScript's own compiler, which the product does not use. */
function asJavaScript(files: Files): Files {
  const compilerOptions = {
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.ESNext,
    rewriteRelativeImportExtensions: true,
  };
  const entries = Object.entries(files).map(([path, text]) =>
    path.endsWith('.ts')
      ? [path.replace(/ts$/, 'js'), ts.transpileModule(text, { compilerOptions }).outputText]
      : [path, text],
  );
  return Object.fromEntries(entries);
}

describe.each(readdirSync(new URL('programs', import.meta.url)))('%s', (name) => {
  test.each(programsIn(name))('%s', async (_, files) => {
    const { printed, end, steps } = await traced(files);
    expect(end).toEqual({ kind: 'returned' });
    expect(printed).toBe(printedByNode(asJavaScript(files)));

    for (const lineBreak of ['\r\n', '\r']) {
      const saved = Object.entries(files).map(([path, text]) => [
        path,
        `\uFEFF${text.replaceAll('\n', lineBreak)}`,
      ]);
      const other = await traced(Object.fromEntries(saved));
      expect([other.printed, other.steps.sites]).toEqual([printed, steps.sites]);
    }

    // Reading the values must not change the run, or it would be a mismatch.
    const { program, spec } = load(files);
    const watch = steps.functions.map((fn) => fn.name);
    expect((await record(program, spec, watch)).page.to).toBeGreaterThan(0);
  });
});

const classes = new Map(programsIn('functions.txt')).get('classes')!['main.js'];
const library = (path: string) => read(`../../node_modules/${path}`);

test.each([
  [
    'acorn/dist/acorn.mjs',
    `import { parse } from './library.js';
     console.log(JSON.stringify(parse(${JSON.stringify(classes)},
       { ecmaVersion: 2024, sourceType: 'module' })));`,
  ],
  [
    'marked/lib/marked.esm.js',
    `import { marked } from './library.js';
     console.log(await marked('# A\\n\\n- *b* [c](d)\\n- \`e\`\\n\\n|f|g|\\n|-|-|\\n|1|2|\\n\\n> h', { async: true }));`,
  ],
  [
    'valibot/dist/index.mjs',
    `import * as v from './library.js';
     const schema = v.object({ id: v.pipe(v.string(), v.email()), tags: v.array(v.picklist(['a'])) });
     console.log(v.flatten(v.safeParse(schema, { id: 'x', tags: ['a', 'b'] }).issues));`,
  ],
  [
    'prettier/plugins/babel.mjs',
    `import { parsers } from './library.js';
     console.log(JSON.stringify(parsers['babel-ts'].parse('class A<T> { #b?: T = async () => { for await (const c of d) e(f) } }', {})));`,
  ],
])('the library %s', async (path, main) => {
  const files = { 'main.js': main, 'library.js': library(path) };
  const { printed, end } = await traced(files);
  expect(end).toEqual({ kind: 'returned' });
  expect(printed).toBe(printedByNode(files));
});
