// The figure under strain: quick changes, long runs, limits, a lost worker and a lost network.

import { expect } from './fixtures.ts';
import { test } from './reading.ts';
import { watchDownloads } from './downloads.ts';

const COUNTING = 'let sum = 0;\nfor (let i = 0; i < 500_000; i++) {\n  sum += i;\n}\n';

test('quick changes of scenario never paint a run that is no longer wanted', async ({ read }) => {
  const it = await read('claim');
  const painted = await it.figure.evaluate(async (figure) => {
    const radios = [...figure.shadowRoot.querySelectorAll('[type=radio]')];
    const { scenarios } = await (await fetch('../../lessons/claim/figure.json')).json();
    // This plan changes no step, but the worker must make its run. A click shows a recorded one.
    const rerun = ({ id, spec }) =>
      figure.show({ scenario: id, plan: `${spec.plan ?? ''} 0.open9` });
    const lengths = new Map();
    for (const radio of radios) {
      radio.click();
      await figure.ready;
      lengths.set(radio, figure.stepCount);
    }
    const painted = [];
    let wanted;
    const note = () => painted.push(figure.stepCount === lengths.get(wanted));
    for (let turn = 0; turn < 200; turn++) {
      wanted = radios[turn % radios.length];
      if (turn % 5 === 4) wanted.click();
      else rerun(scenarios[turn % radios.length]);
      figure.step = turn * 7;
      figure.addEventListener('stepchange', note);
      await new Promise((resolve) => setTimeout(resolve, turn % 20));
      if (turn % 50 === 49) await figure.ready;
      figure.removeEventListener('stepchange', note);
    }
    return painted;
  });
  expect(new Set(painted)).toEqual(new Set([true]));
  await it.press('Run');
  await expect(it.status()).toContainText('save_failed');
});

test('Search right after a change of scenario searches the new one', async ({ read }) => {
  const it = await read('race', 'serial');
  await it.tab('Every schedule');
  await it.button('Search').evaluate((search) => {
    search.getRootNode().querySelector('[value=double_claim]').click();
    search.click();
  });
  await expect(it.part('.summary')).toContainText('3 outcomes. 1 breaks the rule.');
});

test('Advance is dropped when the next scenario is not scheduled by hand', async ({
  page,
  read,
}) => {
  const it = await read('race', 'manual');
  await it.button('Advance worker-b').evaluate((button) => {
    button.getRootNode().querySelector('[value=serial]').click();
    button.click();
  });
  await expect(it.part('.advance')).toHaveCount(0);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  expect(await it.step()).toBe(0);
  await expect(it.button('Restore')).toHaveCount(0);
});

test('a million steps show the right values wherever the reader scrubs', async ({ page, read }) => {
  const it = await read('playground');
  await it.apply(COUNTING);
  await expect(await it.tab('Variables')).toContainText('sum');
  expect(await it.figure.evaluate((figure) => figure.stepCount)).toBeGreaterThan(1_000_000);
  const slider = it.figure.getByRole('slider');
  await slider.scrollIntoViewIfNeeded();
  const { x, y, width } = (await slider.boundingBox())!;
  await page.mouse.move(x + 1, y + 5);
  await page.mouse.down();
  for (const share of [0.9, 0.1, 0.5]) await page.mouse.move(x + width * share, y, { steps: 10 });
  await page.mouse.up();
  expect(Math.abs((await it.step()) - 500_000)).toBeLessThan(10_000);

  // Whatever is painted on the way must belong to the step that is shown.
  const seen = await it.figure.evaluate(async (figure) => {
    const column = figure.shadowRoot.querySelector('.column');
    const seen = [];
    const note = () => seen.push([figure.step, column.textContent]);
    new MutationObserver(note).observe(column, {
      subtree: true,
      childList: true,
      characterData: true,
    });
    for (const step of [900_001, 100_001, 700_001, 500_001]) {
      figure.step = step;
      await new Promise(requestAnimationFrame);
    }
    while (!/sum/.test(column.textContent)) await new Promise(requestAnimationFrame);
    return seen.filter(([, text]) => /sum/.test(text));
  });
  const valuesAt = (step: number) => {
    const i = (step - 3) / 2;
    return [step, expect.stringContaining(`sum ${(i * (i - 1)) / 2} i ${i} `)];
  };
  expect(seen).toEqual(seen.map(([step]) => valuesAt(step)));
  expect(seen.at(-1)).toEqual(valuesAt(500_001));
  await expect(it.line()).toContainText('sum += i');
});

const LIMITS = [
  [
    'the disk',
    "for (let i = 0; ; i++) await fs.writeFile(`${i}`, 'x'.repeat(1e6));",
    /ENOSPC.*16 MB/s,
  ],
  ['calls', "for (;;) fs.statSync('.');", /200,000 disk calls/],
  ['depth', 'const f = () => f();\nf();', /RangeError.*2,000/s],
  [
    'processes',
    "await fs.writeFile('a.js', 'setTimeout(() => {}, 1000);');\n" +
      "await Promise.all([1, 2, 3, 4].map(() => startProgram('a.js')));",
    /4 processes/,
  ],
  ['steps', 'let i = 0;\nfor (;;) i++;', /5,000,000 steps/],
] as const;

for (const [name, source, message] of LIMITS) {
  test(`the limit on ${name} is named, and the run stays viewable`, async ({ read }) => {
    const it = await read('playground');
    await it.apply(`import { startProgram } from 'stepboard:machine';
import { promises, statSync } from 'node:fs';
const fs = { ...promises, statSync };
${source}`);
    await expect(it.status()).toContainText(message);
    await it.press('Back');
    await expect(it.status()).toBeEmpty();
    const variables = (await it.tab('Variables')).getByRole('group', { name: 'Variables' });
    await expect(variables).toContainText(/^Variables\s*\w/);
    await expect(it.figure.getByRole('alert')).toHaveCount(0);
  });
}

test('a worker that ends in the middle of a search is replaced', async ({
  page,
  context,
  read,
}) => {
  await page.clock.install();
  const downloaded = watchDownloads(context);
  const it = await read('race', 'double_claim');
  await it.tab('Every schedule');
  await downloaded();
  const [worker] = page.workers();
  // It ends as it first reports on the search.
  await worker.evaluate(() => {
    MessagePort.prototype.postMessage = () => close();
  });
  await Promise.all([worker.waitForEvent('close'), it.press('Search')]);
  await page.clock.runFor(11_000);
  await expect(it.part('.summary')).toContainText('3 outcomes.');
});

test('offline, a lesson that is in use keeps its scenarios, tabs and faults', async ({
  context,
  read,
}) => {
  const downloaded = watchDownloads(context);
  const it = await read('race', 'double_claim');
  await it.press('Step');
  await downloaded();
  await context.route('**', (route) => route.abort());
  await it.choose('lost_update');
  await it.press('Run');
  await expect(await it.tab('Disk')).toContainText('rename');
  await it.button('Break this call: rename').first().click();
  await it.press('Cut the power');
  await expect(it.status()).toContainText('power cut');
  await it.tab('Every schedule');
  await it.press('Search');
  // The search is a download of its own.
  await expect(it.part('.summary')).toContainText('could not be downloaded');
  await context.unrouteAll();
  await it.press('Search');
  await expect(it.part('.summary')).toContainText('outcomes.');
});

test('what could not be downloaded says so, and comes with the network', async ({
  context,
  read,
}) => {
  const downloaded = watchDownloads(context);
  const it = await read('claim');
  // Otherwise the worker's own download could be the one that fails.
  await downloaded();
  await context.route('**', (route) => route.abort());
  await it.tab('Disk');
  await expect(it.figure.getByRole('alert')).toContainText('could not be downloaded');
  await context.unrouteAll();
  await it.press('Try again');
  await expect(it.figure.getByRole('tabpanel')).toContainText('tasks.json');

  await context.route('**', (route) => route.abort());
  await it.press('Edit');
  await expect(it.figure.getByRole('alert')).toContainText('could not be downloaded');
  await context.unrouteAll();
  await it.press('Edit');
  await expect(it.editor()).toBeVisible();
  await expect(it.figure.getByRole('alert')).toHaveCount(0);
});
