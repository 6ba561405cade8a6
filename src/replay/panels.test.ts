import { expect, test } from 'vitest';
import { recorded } from '../../tests/recorded.ts';
import { panelState } from './panels.ts';
import { relationBetween } from './relations.ts';
import { cursorAt } from './route.ts';

const program = (copy) => `import { readFile, rename, writeFile } from 'node:fs/promises';
async function raise() {
  const old = JSON.parse(await readFile('n.json', 'utf8'));
  const next = ${copy};
  next.n += 1;
  await writeFile('n.tmp', JSON.stringify(next));
  await rename('n.tmp', 'n.json');
  return next;
}
await raise();`;

const BINDINGS = [{ variable: 'old' }, { variable: 'next' }, { path: 'n.json' }];

/** For each stop: the number in each panel, and then the two arrows. */
async function story(copy, plan) {
  const files = { 'n.json': '{"n":1}' };
  const { route, page } = await recorded(program(copy), 'raise', { files, plan });
  return [...route.stops].map((step) => {
    const cursor = cursorAt(route, step);
    const states = BINDINGS.map((binding) => panelState(route, page, cursor, binding));
    const relations = [0, 1].map((at) =>
      relationBetween(route, page, cursor, BINDINGS[at + 1], states.slice(at)),
    );
    return [...states.map(({ now }) => now?.data.n ?? '-'), ...relations].join(' ');
  });
}

test('a copy is changed, and the rename commits it', async () => {
  expect(await story('{ ...old }')).toEqual([
    '- - 1 none none',
    '1 - 1 none none',
    '1 1 1 copy none',
    '1 2 1 copy unsaved',
    '1 2 1 copy commits',
    '1 2 2 copy saved',
    '1 2 2 copy saved',
  ]);
});

test('one object under two names changes in both panels', async () => {
  expect((await story('old'))[3]).toBe('2 2 1 same unsaved');
});

test.each([
  ['0.rename=EIO', 'replaceFailed'],
  ['0.rename=kill', 'neverSaved'],
])('under %s nothing promises a commit', async (plan, last) => {
  expect((await story('{ ...old }', plan)).slice(-2)).toEqual([
    '1 2 1 copy unsaved',
    `1 2 1 copy ${last}`,
  ]);
});

test('a value is saved once a folder holds it, and unlike panels have no arrow', async () => {
  const source = `import { mkdir, writeFile } from 'node:fs/promises';
async function add(task) {
  await mkdir('tasks');
  await writeFile('tasks/a.json', JSON.stringify(task));
}
await add({ id: 'a' });`;
  const { route, page } = await recorded(source, 'add');
  const end = cursorAt(route, route.final);
  const pair = [{ variable: 'task' }, { path: 'tasks' }];
  const states = pair.map((binding) => panelState(route, page, end, binding));
  expect(relationBetween(route, page, end, pair[1], states)).toBe('saved');
});

test('a new file shows its latest change, and what a power cut could lose of it', async () => {
  const source = `import { open } from 'node:fs/promises';
async function fill(file) {
  await file.writeFile('a');
  await file.writeFile('b');
  await file.sync();
}
await open('log', 'w').then(fill);`;
  const synced = await recorded(source);
  const appended = await recorded(`import { appendFile } from 'node:fs/promises';
await appendFile('log', 'a');
await appendFile('log', 'b');
await appendFile('other', 'c');`);
  const states = ({ route, page }) =>
    [...route.stops].map((step) => panelState(route, page, cursorAt(route, step), { path: 'log' }));
  expect(
    states(appended).map(({ before, now }) => `${before?.text ?? '-'} ${now?.text ?? '-'}`),
  ).toEqual(['- -', '- a', 'a ab', 'a ab']);
  expect(
    states(synced)
      .slice(-2)
      .map(({ now }) => now.atRisk),
  ).toEqual(['data', 'name']);
});
