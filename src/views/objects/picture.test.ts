import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { recorded } from '../../../tests/recorded.ts';
import { crosses } from './arrows.ts';
import { FOLD_ROW, LEAST_SCALE } from './fitting.ts';
import { graphMarkedAt, pictureOf, sceneAt } from './picture.ts';
import { LETTER, PAD } from './sizes.ts';
import { linesOf, WORDS } from './words.ts';

const ROOMY = { width: 2_000, height: 2_000 };
const BOXES = [
  { width: 160, height: 120 },
  { width: 325, height: 130 },
  { width: 740, height: 230 },
];

function pictureAt({ route, page }, variable, step, box = ROOMY, subjects = []) {
  const source = { route, page, process: 0, binding: { variable } };
  const graph = graphMarkedAt(source, step, Math.max(0, step - 1), subjects);
  return { graph, ...pictureOf(sceneAt(source, step), graph, box) };
}

/** The picture at each step, and the steps at which Step stops. */
async function pictures(code, ...variable) {
  const run = await recorded(code);
  const all = Array.from({ length: run.route.final + 1 }, (_, step) =>
    pictureAt(run, variable, step),
  );
  return { all, stops: [...run.route.stops] };
}

const corner = ({ place }) => `${place.x} ${place.y}`;

test('a shallow copy shares what a deep one does not, and no box moves on the way', async () => {
  const code = `const board = { run: { done: false, after: [1] } };
    const shallow = { ...board };
    const deep = structuredClone(board);
    shallow.run.done = true;`;
  const { all } = await pictures(code, 'board', 'shallow', 'deep');
  const last = all.at(-1);
  expect(linesOf(last.graph, WORDS.en)).toEqual([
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
  const run = await recorded(code);
  const { boxes, graph } = pictureAt(run, 'list', run.page.to);
  expect([boxes.length, graph.partial]).toEqual([24, true]);
});

const TREE = `class Node { left = null; right = null; constructor(value) { this.value = value; } }
function insert(node, value) {
  if (!node) return new Node(value);
  const side = value < node.value ? 'left' : 'right';
  node[side] = insert(node[side], value);
  return node;
}`;

test('a tree of eight nodes is whole on a laptop, with each child under its parent', async () => {
  const run = await recorded(
    `${TREE}\nconst root = [5, 3, 8, 1, 4, 7, 9, 2].reduce(insert, null);`,
  );
  const { boxes, arrows } = pictureAt(run, 'root', run.page.to, { width: 740, height: 270 });
  expect(boxes).toHaveLength(8);
  expect(arrows.map(({ points: [from, to, more] }) => !more && to[1] > from[1])).toEqual(
    Array(7).fill(true),
  );
});

const NAMES = ['prev', 'curr', 'next', 'slowPointer'];
const node = fc.nat(7);
const shapes = fc.oneof(
  fc.integer({ min: 1, max: 8 }).map(
    (
      length,
    ) => `const all = Array.from({ length: ${length} }, (_, value) => ({ value, link: null }));
      all.forEach((each, at) => (each.link = all[at + 1] ?? null));`,
  ),
  fc.uniqueArray(fc.nat(99), { minLength: 1, maxLength: 8 }).map(
    (values) => `${TREE}
      const walk = (node) => (node ? [node, ...walk(node.left), ...walk(node.right)] : []);
      const all = walk([${values}].reduce(insert, null));`,
  ),
  fc.array(fc.tuple(node, fc.constantFrom('a', 'back', 'other'), node), { maxLength: 12 }).map(
    (links) => `const all = Array.from({ length: 8 }, (_, value) => ({ value }));
      ${links.map(([from, key, to]) => `all[${from}].${key} = all[${to}];`).join(' ')}`,
  ),
);

function expectLegible({ graph, layout, boxes, names, arrows }, box) {
  const room = box.height - (boxes.length < graph.boxes.size ? FOLD_ROW : 0);
  expect(layout.width * LEAST_SCALE).toBeLessThanOrEqual(box.width);
  expect(layout.height * LEAST_SCALE).toBeLessThanOrEqual(room);
  const rects = [...boxes.map(({ place }) => place), ...names];
  for (const rect of rects) {
    const { x, y, width, height } = rect;
    const corners = [
      [x, y],
      [x + width, y + height],
    ];
    expect(
      Math.min(x, y, layout.width - x - width, layout.height - y - height),
    ).toBeGreaterThanOrEqual(0);
    expect(rects.filter((other) => crosses(corners, other))).toEqual([rect]);
  }
  for (const { place, slots } of boxes) {
    const rows = slots.filter(({ key, target }) => target === undefined && !place.ports.has(key));
    for (const { key, text } of rows)
      expect(`${key} ${text}`.length * LETTER).toBeLessThanOrEqual(place.width - 2 * PAD);
  }
  const references = boxes.flatMap(({ slots }) =>
    slots.filter(({ target }) => target !== undefined),
  );
  expect(arrows).toHaveLength(references.length);
  for (const { points, path } of arrows) {
    expect(path).not.toMatch(/NaN|undefined/);
    const pieces = points.slice(1).map((to, at) => [points[at], to]);
    expect(rects.filter((rect) => pieces.some((piece) => crosses(piece, rect)))).toEqual([]);
  }
}

test('any list, tree or graph fits any box: nothing is covered, and its subject is drawn', async () => {
  const holders = fc.array(fc.nat(2), { minLength: NAMES.length, maxLength: NAMES.length });
  const property = fc.asyncProperty(shapes, holders, async (make, held) => {
    const names = NAMES.map((name, at) => `const ${name} = all[${held[at] * 3} % all.length];`);
    const run = await recorded([make, 'const head = all[0];', ...names].join('\n'));
    for (const box of BOXES) {
      const picture = pictureAt(run, ['head', ...NAMES], run.page.to, box, ['curr']);
      expectLegible(picture, box);
      expect(picture.names.filter(({ subject }) => subject)).toMatchObject([{ key: 'curr' }]);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});
