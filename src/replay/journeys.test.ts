import { expect, test } from 'vitest';
import { recorded } from '../../tests/recorded.ts';
import { journeyBetween } from './journeys.ts';
import { panelState } from './panels.ts';
import { relationBetween } from './relations.ts';
import { cursorAt } from './route.ts';

const SOURCE = `import { readFile, rename, writeFile } from 'node:fs/promises';
async function change() {
  const old = JSON.parse(await readFile('a', 'utf8'));
  const copy = structuredClone(old);
  copy.n += 1;
  await writeFile('tmp', JSON.stringify(copy));
  await rename('tmp', 'a');
}
await change();`;
const BINDINGS = [{ variable: 'old' }, { variable: 'copy' }, { path: 'a' }];

test.each([
  ['', ['2 → 0', '0 → 1', '', '', '1 → 2']],
  ['0.rename=EIO', ['2 → 0', '0 → 1', '', '', '1 ✕ 2']],
])('what travels at each line under the plan "%s"', async (plan, expected) => {
  const { route, page } = await recorded(SOURCE, 'change', { files: { a: '{"n":1}' }, plan });
  const pictures = [...route.stops].map((step) => {
    const cursor = cursorAt(route, step);
    const panels = BINDINGS.map((binding) => panelState(route, page, cursor, binding));
    const relations = [0, 1].map((at) =>
      relationBetween(route, page, cursor, BINDINGS[at + 1], panels.slice(at)),
    );
    return { panels, relations };
  });
  const journeys = pictures.slice(1).map((after, at) => {
    const journey = journeyBetween(BINDINGS, pictures[at], after);
    return journey ? `${journey.from} ${journey.arrives ? '→' : '✕'} ${journey.to}` : '';
  });
  expect(journeys).toEqual(expected);
});
