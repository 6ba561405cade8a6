import { expect, test } from 'vitest';
import { recorded } from '../../tests/recorded.ts';
import { captionAt, captionTrack } from './captions.ts';
import { cursorAt } from './route.ts';

const SOURCE = `import { writeFile } from 'node:fs/promises';
async function save(text) {
  await writeFile('a', text);
}
async function work() {
  const text = 'one';
  const same = text;
  await save(same);
  return text;
}
await work();`;

test('a caption stays with its own call, and goes once the disk has changed', async () => {
  const { route, lines, textAt } = await recorded(SOURCE, 'work');
  const track = captionTrack(route, { 'main.ts': lines }, [
    { file: 'main.ts', at: "'one'", text: 'Prepare.' },
    { file: 'main.ts', at: 'await save', text: 'The disk has not changed yet.' },
  ]);
  const seen = Array.from({ length: route.final - route.start }, (_, offset) => {
    const cursor = cursorAt(route, route.start + offset);
    return [textAt(cursor), track.texts[captionAt(route, track, cursor)]];
  });
  expect(seen).toEqual([
    ["const text = 'one';", 'Prepare.'],
    ['const same = text;', 'Prepare.'],
    ['await save(same);', 'The disk has not changed yet.'],
    ["await writeFile('a', text);", undefined],
    ['return text;', undefined],
  ]);
});

test('a caption goes once a fault has failed a call', async () => {
  const source = `import { statSync } from 'node:fs';
try {
  statSync('.');
} catch {
  console.log('no');
}`;
  const { route, lines } = await recorded(source, undefined, { plan: '0.stat=EIO' });
  const captions = [{ file: 'main.ts', at: "statSync('.')", text: 'Look.' }];
  const track = captionTrack(route, { 'main.ts': lines }, captions);
  const shown = [2, 1].map((back) => captionAt(route, track, cursorAt(route, route.final - back)));
  expect(shown).toEqual([0, undefined]);
});

test('a marked comment is the caption of the statement below it', async () => {
  const source = `// Not this one.
let n = 1;
//: Add one,
//: and keep it.
n += 1;
//: 再加一，
//: 然后结束。
n += 1; //: Nor this.`;
  const { route, lines } = await recorded(source);
  const track = captionTrack(route, { 'main.ts': lines }, []);
  const seen = [0, 1, 2].map((step) => track.texts[captionAt(route, track, cursorAt(route, step))]);
  expect(seen).toEqual([undefined, 'Add one, and keep it.', '再加一，然后结束。']);
});
