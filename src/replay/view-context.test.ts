import { expect, test } from 'vitest';
import { recorded } from '../../tests/recorded.ts';
import { contentOnDisk } from './panels.ts';
import { cursorAt, cursorBeforeMove } from './route.ts';
import { viewContext } from './view-context.ts';

// Four pages of two sectors each. The first three are written again.
const SOURCE = `import fs from 'node:fs';
if (process.argv[2]) fs.writeSync(fs.openSync('db', 'r+'), 'x', 3072);
else fs.writeSync(fs.openSync('db', 'r+'), Buffer.alloc(3072, 255), 0, 3072, 0);
fs.closeSync(fs.openSync('journal'));`;
const files = { db: 'a'.repeat(4096), journal: 'j' };
const pagesOf = (file) => [0, 1, 2, 3].map((n) => file.durability(n * 1024, (n + 1) * 1024));

async function contexts(spec) {
  const { trace, page, route } = await recorded(SOURCE, undefined, { files, ...spec });
  const content = contentOnDisk('db', page.disk.values[0]);
  const cursors = [cursorBeforeMove(route, 1), cursorAt(route, route.final)];
  return cursors.map((cursor) => viewContext(trace, page, cursor, content));
}

test('a view gets exact bytes, the other files, and the disk as it will be', async () => {
  const [before, after] = await contexts();
  expect(before.next).toMatchObject({ op: 'write', path: 'db' });
  expect([...before.disk.file('journal').bytes]).toEqual([106]);
  expect(before.file.durability()).toBe('synced');
  expect(before.later).toEqual([after.disk]);
  expect(after.earlier).toEqual([before.disk]);
  expect(after.disk.after.op).toBe('write');
  expect([...after.file.bytes.subarray(3071, 3073)]).toEqual([255, 97]);
  expect(pagesOf(after.file)).toEqual(['cached', 'cached', 'cached', 'synced']);
});

test('a cut leaves a page whole, torn or lost, also once another page has changed', async () => {
  const plan = '0.close=power:db@only1+2+3';
  const [, cut] = await contexts({ plan });
  expect(pagesOf(cut.file)).toEqual(['synced', 'torn', 'lost', 'synced']);
  const stages = [[{ file: 'main.ts' }], [{ file: 'main.ts', args: ['again'] }]];
  const [, recovered] = await contexts({ plan, stages });
  expect(pagesOf(recovered.file)).toEqual(['synced', 'torn', 'lost', 'cached']);
});
