import { expect, test } from 'vitest';
import { recorded } from '../../tests/recorded.ts';
import { packRecording, unpackRecording } from '../trace/packed-recording.ts';
import { inferPanels } from './infer-panels.ts';

async function inferred(code, only) {
  const files = { 'old.txt': 'a', 'unused.txt': 'b' };
  const { route, page } = await recorded(`import fs from 'node:fs';\n${code}`, undefined, {
    files,
  });
  return inferPanels(route, page, only).map((one) => `${one.view} ${one.path ?? one.variable}`);
}

test.each([
  ['const fixed = { n: 1 };\nconsole.log(fixed);', []],
  ['let n = 1;\nn += 1;\nconst fixed = [1];', ['objects n']],
  [
    'const list = { head: {} };\nfunction mark(node) {\nnode.seen = true;\n}\nmark(list.head);',
    ['objects list,node'],
  ],
  ['const data = Buffer.alloc(2);\ndata[0] = 1;', ['bytes data']],
  ['fs.readFileSync("old.txt");\nfs.writeFileSync("a", "{}");', ['json a', 'text old.txt']],
  ['fs.writeFileSync("log", Buffer.from([0, 255]));', ['bytes log']],
  ['fs.writeFileSync("a.tmp", "{}");\nfs.renameSync("a.tmp", "a");', ['folder .', 'json a']],
  ['fs.mkdirSync("lock");', ['folder .']],
  [
    'for (const name of "abcd") fs.writeFileSync(name, "");',
    ['objects name', 'folder .', 'text a'],
  ],
  ['let n = 0;\nwhile (n < 30000) n++;\nconst late = [n];', ['objects n,late']],
])('the panels of %j', async (code, panels) => {
  expect(await inferred(code)).toEqual(panels);
});

test('only the variables and paths that are asked for', async () => {
  const code = 'let n = 1;\nn++;\nconst old = { k: 1 };\nfs.writeFileSync("a", "");';
  expect(await inferred(code, ['old.txt', 'old.k'])).toEqual(['objects old.k', 'text old.txt']);
});

test('a run that was sent as text gets the same panels', async () => {
  const { route, trace, page } = await recorded(
    'function f() {}\nconst a = {};\nconst b = 1;\nf();',
  );
  const sent = unpackRecording(JSON.parse(JSON.stringify(packRecording({ trace, page }))));
  expect(inferPanels(route, sent.page)).toEqual([]);
});
