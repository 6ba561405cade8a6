import { readFileSync } from 'node:fs';
import { parse } from 'acorn';
import { expect, test } from 'vitest';
import { withoutSpacing } from './spacing.ts';

const treeOf = (code: string) =>
  JSON.stringify(parse(code, { ecmaVersion: 'latest', sourceType: 'module' }), (key, value) =>
    ['start', 'end'].includes(key) ? undefined : typeof value === 'bigint' ? `${value}` : value,
  );

test.each([
  [
    'traps',
    'let a = `x\n  ${ 1 } `\nlet b = a + +a - -1 .toFixed ( )\na\n++b\nfunction f() { return\n ( /[ (]/ in a ) }',
  ],
  ['a large module', readFileSync('node_modules/acorn/dist/acorn.mjs', 'utf8')],
])('taking the spacing out of %s changes nothing else', (_, code) => {
  expect(withoutSpacing(code).length).toBeLessThan(code.length);
  expect(treeOf(withoutSpacing(code)) === treeOf(code)).toBe(true);
});
