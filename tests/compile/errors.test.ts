// What the compiler refuses, and the two forms of a compiled program.

import { expect, test } from 'vitest';
import { programText } from '../../src/javascript/program-text.ts';
import { LIMITS } from '../../src/trace/limits.ts';
import { toProblem } from '../../src/trace/problem.ts';
import { load, printedByNode, traced, type Files } from './harness.ts';

function problemOf(files: Files | string) {
  try {
    load(files);
  } catch (error) {
    return toProblem(error);
  }
}

test.each<[string, Files, string, number, string]>([
  ['bad TypeScript', { 'a.ts': 'let a: number;\nlet b: = 1;' }, 'a.ts', 2, 'Unexpected token'],
  ['bad JavaScript', { 'a.js': '\uFEFF0;\r\n0;\r\nlet a: number;' }, 'a.js', 3, 'Unexpected token'],
  ['an early error', { 'a.ts': 'type A = {\n};\nlet a;\nlet a;' }, 'a.ts', 4, 'already been'],
  ['an imported file', { 'a.js': 'import "./b/c.js"', 'b/c.js': '\n(' }, 'b/c.js', 2, 'Unexpected'],
  ['a missing file', { 'a.js': '\nimport "./b.js"' }, 'a.js', 2, 'Cannot find ./b.js'],
  [
    'a missing export',
    { 'a.js': 'import {\nb } from "./b.js"', 'b.js': '' },
    'a.js',
    2,
    'export b',
  ],
  ['a circular export', { 'a.js': 'export { a } from "./a.js"' }, 'a.js', 1, 'export a'],
  ['a missing package', { 'a.js': '\nimport "b"' }, 'a.js', 2, 'Cannot find b'],
  ['an import in CommonJS', { 'a.cjs': '\nimport "fs"' }, 'a.cjs', 2, 'import'],
  ['a namespace', { 'a.ts': '\nnamespace N { export const x = 1 }\nN.x' }, 'a.ts', 2, 'namespace'],
  ['a namespace that only acts', { 'a.ts': '0; namespace N { f() }' }, 'a.ts', 1, 'namespace N'],
  [
    "a function's namespace",
    { 'a.ts': 'function f() {}\nexport namespace f { namespace T {} export const x = 1 }' },
    'a.ts',
    2,
    'namespace f',
  ],
  ['an accessor field', { 'a.ts': 'class A {\naccessor b = 1 }' }, 'a.ts', 2, '`accessor`'],
  ['a decorator', { 'a.ts': 'class A {\n@logged b() {} }' }, 'a.ts', 2, 'Decorators'],
  ['using in a heading', { 'a.js': '\nfor (using a of []);' }, 'a.js', 2, '`using`'],
])('%s is named by file and line', (_, files, file, line, words) => {
  const problem = problemOf(files);
  expect(problem).toMatchObject({ file, line, message: expect.stringContaining(words) });
  expect(problem?.message).toContain(`${file}:${line}`);
});

test('a source may have 1 MB, counted in bytes', () => {
  expect(problemOf('/'.repeat(LIMITS.source))).toBeUndefined();
  const problem = problemOf(`//${'é'.repeat(LIMITS.source / 2)}`);
  expect(problem).toMatchObject({ code: 'limit', limit: 'source', file: 'main.ts' });
});

test('code that is nested too deeply is refused', () => {
  expect(problemOf('['.repeat(1e5) + ']'.repeat(1e5))).toMatchObject({ code: 'syntax' });
});

test('an import may leave out .ts or spell it .js', async () => {
  const { printed } = await traced({
    'main.ts':
      '#!/usr/bin/env node\nimport a from "./a"; import b from "./b.js"; console.log(a, b)',
    'a.ts': 'export default 1',
    'b.ts': 'export default 2',
  });
  expect(printed).toBe('1 2\n');
});

test('programText is a module that holds the same program', () => {
  const { compiled } = load({
    'main.ts': 'import "./a.ts"; // note',
    'a.ts': 'export let a = 1;\nfunction f(b) {\n  return b;\n}\nf(\n  a,\n);',
  });
  compiled['a.ts'].source = 'export let a = 1';
  const printed = printedByNode({
    'main.js': `import program from './program.js';
      console.log(JSON.stringify(program, (key, value) => (key === 'factory' ? String(value) : value)))`,
    'program.js': programText(compiled),
  });
  const read = (json: string) =>
    JSON.parse(json, (key, value) => (key === 'code' ? value.replace(/\s/g, '') : value));
  expect(read(printed.replaceAll('"factory"', '"code"'))).toEqual(read(JSON.stringify(compiled)));
  expect(printed).not.toContain('note');
});
