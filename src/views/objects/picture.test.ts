import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { recorded } from '../../../tests/recorded.ts';
import { pictureAt } from './picture.ts';
import { linesOf, WORDS } from './words.ts';

/** The picture at each step, and the steps at which Step stops. */
async function pictures(code, ...variable) {
  const { route, page } = await recorded(code);
  const subject = { route, page, process: 0, binding: { variable } };
  const all = Array.from({ length: route.final + 1 }, (_, step) =>
    pictureAt(subject, step, Math.max(0, step - 1)),
  );
  return { all, stops: [...route.stops] };
}

const corner = ({ place }) => `${place.x} ${place.y}`;

test('a shallow copy shares what a deep one does not, and no box moves on the way', async () => {
  const code = `const board = { run: { done: false, after: [1] } };
    const shallow = { ...board };
    const deep = structuredClone(board);
    shallow.run.done = true;`;
  const { all } = await pictures(code, 'board', 'shallow', 'deep');
  const last = all.at(-1);
  expect(linesOf(last, WORDS.en)).toEqual([
    'Object 1 (board): run points at Object 4',
    'Object 2 (shallow): run points at Object 4',
    'Object 3 (deep): run points at Object 5',
    'Object 4 (shared): done = true; after = [1]',
    'Object 5: done = false; after = [1]',
  ]);
  const changed = last.boxes.flatMap(({ slots }) => slots.filter((slot) => slot.changed));
  expect(changed).toMatchObject([{ key: 'done', text: 'true' }]);
  expect(new Set(all.flatMap(({ boxes }) => boxes.map(corner))).size).toBe(5);
});

test('a list stands in its order between calls, and still during one', async () => {
  const code = readFileSync('lessons/playground/lru.ts', 'utf8');
  const { all, stops } = await pictures(code, 'cache', 'entry', 'oldest');
  const row = ({ boxes }) =>
    boxes
      .filter(({ place }) => place.role === 'node')
      .sort((a, b) => a.place.x - b.place.x)
      .map(({ slots }) => slots.find(({ key }) => key === 'key').text[1])
      .join('');
  expect(stops.slice(-6, -1).map((step) => row(all[step]))).toEqual([
    'a',
    'ba',
    'cba',
    'acb',
    'dac',
  ]);
  const during = all.slice(stops.at(-4) + 1, stops.at(-3));
  expect(during.length).toBeGreaterThan(10);
  expect(new Set(during.map(row))).toEqual(new Set(['cba']));
});

test('of 1,000 objects the nearest are drawn, and the picture says so', async () => {
  const code = `const list = new Array(1000).fill(0).reduce((next) => ({ next }), null);`;
  const { route, page } = await recorded(code);
  const picture = pictureAt(
    { route, page, process: 0, binding: { variable: 'list' } },
    page.to,
    page.to,
  );
  expect([picture.boxes.length, picture.partial]).toEqual([24, true]);
});

test('however objects are wired, no boxes overlap and each reference has an arrow', async () => {
  const node = fc.nat(5);
  const link = fc.tuple(node, fc.constantFrom('next', 'prev', 'other'), node);
  const property = fc.asyncProperty(fc.array(link, { maxLength: 12 }), async (links) => {
    const code = [
      'class N {}',
      'const all = [new N(), new N(), new N(), new N(), {}, new N()];',
      'const one = all[0];',
      ...links.map(([from, key, to]) => `all[${from}].${key} = all[${to}];`),
    ];
    const { all } = await pictures(code.join('\n'), 'all', 'one');
    for (const { boxes, arrows } of all) {
      const places = boxes.map(({ place }) => place);
      const overlap = (a, b) =>
        a !== b &&
        a.x < b.x + b.width &&
        b.x < a.x + a.width &&
        a.y < b.y + b.height &&
        b.y < a.y + a.height;
      expect(places.filter((a) => places.some((b) => overlap(a, b)))).toEqual([]);
      expect(arrows.filter(({ path }) => /NaN|undefined/.test(path))).toEqual([]);
    }
    const fields = new Set(links.map(([from, key]) => `${from} ${key}`));
    expect(all.at(-1).arrows).toHaveLength(6 + fields.size);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});
