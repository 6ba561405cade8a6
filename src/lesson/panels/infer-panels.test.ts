import { expect, test } from 'vitest';
import { recorded } from '../../../tests/recorded.ts';
import { packRecording, unpackRecording } from '../../trace/packed-recording.ts';
import { lessonOfBlocks } from '../post/lesson-of-blocks.ts';
import { reviewOf } from '../post/review.ts';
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
  ['for (const name of "abcd") fs.writeFileSync(name, "");', ['folder .', 'text a', 'text b']],
  [
    'for (let i = 0; i < 3; i++) {\nconst head = Buffer.alloc(1);\nhead[0] = i;\nfs.appendFileSync("log", head);\n}',
    ['bytes log'],
  ],
  ['fs.writeFileSync("/tmp/note", "a");', ['text ../tmp/note']],
  [
    'const old = { n: 1 };\nconst same = old;\nconst next = { n: 2 };\nfs.writeFileSync("a", JSON.stringify(next));',
    ['json old', 'json next', 'json a'],
  ],
  ['let n = 0;\nwhile (n < 30000) n++;\nconst late = [n];', ['objects n,late']],
])('the panels of %j', async (code, panels) => {
  expect(await inferred(code)).toEqual(panels);
});

const BOARD = `function claim(path) {
  const board = JSON.parse(fs.readFileSync(path, 'utf8'));
  if (board.tasks[0].owner) return;
  const candidate = structuredClone(board);
  fs.writeFileSync(path, JSON.stringify(candidate));
}
fs.mkdirSync('/tmp/x1');
fs.writeFileSync('/tmp/x1/b.json', JSON.stringify({ tasks: [{ id: 1, status: 'pending', owner: OWNER }] }));
claim('/tmp/x1/b.json');`;
const THREE = ['board board', 'board candidate', 'board ../tmp/x1/b.json'];
const LIST =
  'let a = { next: { next: null } };\nlet b = a.next;\nconst c = [1];\nlet d, e = d = 1;';

test.each([
  [BOARD.replace('OWNER', 'null'), 'board, candidate, /tmp/*/b.json', THREE],
  [BOARD.replace('OWNER', '"taken"'), 'board, candidate, /tmp/*/b.json', THREE],
  ['const old = { k: 1 };', 'old.txt:bytes, old.k', ['bytes old.txt', 'objects old.k']],
  ['const old = 1;', '/work/old.txt, old.json', ['text old.txt', 'text old.json']],
  ['const n = 2;\nfs.writeFileSync("n.txt", `${n}`);', 'n, n.txt', ['text n', 'text n.txt']],
  ['const a = { k: 1 };\nconst b = { k: 1 };', 'a, b', ['json a', 'json b']],
  ['fs.mkdirSync("d");', 'd, *.txt', ['folder d', 'folder *.txt']],
  [LIST, 'a, c, b', ['objects a,b', 'objects c']],
  [LIST, 'a, c, d, e, old.txt', ['objects a,c,d,e', 'text old.txt']],
])('%j, watching %s', async (code, watch, panels) => {
  expect(await inferred(code, watch.split(', '))).toEqual(panels);
});

test.each([
  [{ watch: 'board, candidate:json, /tmp/*/b.json', focus: 'claim' }, undefined],
  [{ watch: 'bord' }, /no variable or path “bord”. Choose from: board,/],
  [{ watch: 'b.json' }, /Choose from: \/tmp\/x1\/b.json/],
  [{ watch: 'board:folder' }, /“folder” is no view for “board”/],
  [{ focus: 'clam' }, /never calls a function “clam”. Choose from: claim/],
  [{ focus: 'claim', watch: '/tmp/x1/b.json', scenarios: 'dead: 0.mkdir=kill' }, undefined],
])('the review of %j', async (options, complaint) => {
  const text = `import fs from 'node:fs';\n${BOARD.replace('OWNER', 'null')}`;
  const lesson = lessonOfBlocks({ blocks: [{ language: 'ts', text }], ...options });
  const found = await reviewOf(lesson, { record: (spec) => recorded(text, undefined, spec) });
  expect(found?.en).toEqual(complaint && expect.stringMatching(complaint));
});

test('a run that was sent as text gets the same panels', async () => {
  const { route, trace, page } = await recorded(
    'function f() {}\nconst a = {};\nconst b = 1;\nf();',
  );
  const sent = unpackRecording(JSON.parse(JSON.stringify(packRecording({ trace, page }))));
  expect(inferPanels(route, sent.page)).toEqual([]);
});
