// The reader's place and edits: what keeps them, and what keeps them apart.

import { loaderTag, test } from './embedding.ts';
import { expect } from './fixtures.ts';
import { figureIn, Reading } from './reading.ts';
import { CLAIM_SOURCE, STALLING, THROWING } from './sources.ts';

const placeOf = (it: Reading) =>
  it.figure.evaluate((figure) => figure.ready.then(() => figure.place));

async function edit(it: Reading, text = THROWING) {
  await it.press('Edit');
  await it.apply(text);
}

test('the search uses the code on screen', async ({ read }) => {
  const it = await read('playground', 'two');
  await it.write("import { stat } from 'node:fs/promises'; await stat('.');");
  const search = await it.tab('Every schedule');
  await it.press('Search');
  await expect(search).toContainText('1 outcome');
});

test('the fault menu numbers the calls of the code on screen', async ({ read }) => {
  const it = await read('playground', 'one');
  const writing = (name) => `await fs.rename('count.txt', '${name}');`;
  const heading = "import fs from 'node:fs/promises';";
  await it.apply(heading + writing('old.txt'));
  await it.write(`${heading} await fs.stat('.'); ${writing('new.txt')}`);
  await it.button('Break this call: rename').click();
  await expect(it.figure.getByRole('dialog')).toContainText('new.txt');
});

test('Reset can be undone, also after a double click and a reload', async ({ page, read }) => {
  const it = await read('claim');
  await edit(it);
  await it.button('Reset').dblclick();
  // Which of these comes to lie under the pointer depends on the width of the figure.
  for (const name of ['Undo', 'Close']) await it.button(name).dispatchEvent('click', { detail: 2 });
  await expect(it.editor()).toContainText('export async function claimTask');
  await it.press('Undo');
  await expect(it.editor()).toContainText('my own edit');
  await it.press('Reset');
  await page.reload();
  await it.press('Edit', 'Bring back my edits', 'Run');
  await expect(it.status()).toContainText('my own edit');
});

test('a second Reset and a second tab leave the earlier edits to be chosen', async ({
  page,
  read,
  context,
}) => {
  const it = await read('playground');
  const tab = await context.newPage();
  await tab.goto(page.url());
  const other = await figureIn(tab);
  for (const text of ['// first', '// second']) {
    await it.write(text);
    await it.press('Reset');
  }
  await other.write('// other tab');
  await it.write('// third');
  await other.press('Earlier edits');
  const listed = other.figure.getByRole('group', { name: 'Earlier edits' }).getByRole('button');
  await expect(listed).toHaveText([/third/, /second/, /first/]);
  await listed.last().click();
  await expect(other.editor()).toHaveText('// first');
  await it.press('Earlier edits');
  await expect(it.part('.earlier button')).toHaveText([/first/, /other tab/, /second/]);
});

test('a fault goes on into an edit while it fits, and is dropped once it does not', async ({
  read,
}) => {
  const it = await read('playground', 'one');
  const program = (call) => `import fs from 'node:fs/promises'; await fs.${call};`;
  await it.apply(program("rename('count.txt', 'a')"));
  await it.breakCall('rename', 'EIO');
  await it.apply(program("rename('count.txt', 'b')"));
  await expect(it.status()).toContainText('EIO');
  await it.apply(program("stat('.')"));
  await expect(it.status()).toContainText('Finished');
  await expect(it.status()).not.toContainText('never came');
  expect((await placeOf(it)).plan).toBeUndefined();
});

test('each figure in a post keeps its own edits', async ({ page, post, site }) => {
  const plans = ['0.rename=EIO', '0.fsync=EIO', '0.rename=EIO'];
  const tags = plans.map((plan) => `<step-board lesson="claim" plan="${plan}"></step-board>`);
  await post(loaderTag(site) + tags.join(''));
  const figures = page.locator('step-board');
  await edit(new Reading(figures.first()));
  await page.reload();
  await figures.evaluateAll((all) => all.forEach((it) => (it.step = 1e9)));
  await expect(figures.getByRole('status')).toHaveText([
    /my own edit/,
    /save_failed/,
    /save_failed/,
  ]);
});

test('edits of a code block can be brought back after its author has changed it', async ({
  page,
  post,
  site,
}) => {
  await post(`${loaderTag(site)}<step-board><pre>console.log('first');</pre></step-board>`);
  const it = await figureIn(page);
  await it.press('Edit');
  await it.write("console.log('mine');");
  await it.figure.evaluate((figure) => (figure.firstChild.textContent = "console.log('second');"));
  await expect(it.code()).toContainText('second');
  await it.press('Edit', 'Bring back my edits');
  await expect(it.editor()).toContainText('mine');
});

test('an unedited link and an iframe show the original, and the edits wait', async ({
  page,
  read,
  site,
}) => {
  const it = await read('claim');
  await it.press('Run');
  const link = await it.link();
  await edit(it);
  for (const address of [`${site}embed/?lesson=claim&step=9999`, link]) {
    await page.goto(address);
    await expect(it.panel('Persisted file')).toContainText('rev 6');
  }
  await it.press('Bring back my edits', 'Run');
  await expect(it.status()).toContainText('my own edit');
});

test('edits that the first release saved still open', async ({ page, post, read, site }) => {
  const saved = (keys) =>
    page.evaluate(
      ([keys, text]) => {
        const value = JSON.stringify({ version: 1, edits: { 'src/tasks/claim.ts': text } });
        for (const key of keys) localStorage.setItem(`stepboard:edits:${key}`, value);
      },
      [keys, THROWING],
    );
  const it = await read('claim');
  await saved(['/course/claim']);
  await page.reload();
  await expect(it.editor()).toContainText('my own edit');
  await post(`${loaderTag(site)}<step-board lesson="claim" scenario="blocked"></step-board>`);
  await saved(['["/course/claim","/","blocked",null]']);
  await page.reload();
  await expect(page.locator('[contenteditable=true]')).toContainText('my own edit');
});

test('a saved edit that runs away is on screen at once, and can be reset', async ({
  page,
  read,
}) => {
  const it = await read('claim');
  await it.press('Edit');
  await it.write(`${STALLING}\n${CLAIM_SOURCE}`);
  // With the page's intervals stopped, the watchdog cannot be what ends the run.
  await page.addInitScript(() => (window.setInterval = () => 0));
  await page.reload();
  await expect(it.editor()).toBeVisible();
  await expect(it.editor()).toContainText('repeat(60)');
  await it.press('Reset', 'Run');
  await expect(it.panel('Persisted file')).toContainText('rev 6');
});

test('the place outlives a reload, the other language and Back', async ({ page, read }) => {
  const it = await read('claim', 'replace_error');
  await it.press('Step', 'Step');
  await it.toggleBreakpoint(21);
  const place = await placeOf(it);
  expect(place).toMatchObject({ scenario: 'replace_error', breakpoints: [{ line: 21 }] });
  const expectPlace = () => expect.poll(() => placeOf(it).catch(() => {})).toEqual(place);
  await page.reload();
  await expectPlace();
  await page.locator('.masthead [hreflang]').click();
  await page.waitForURL(/\/zh\//);
  await expectPlace();

  await page.evaluate(() => (location.hash = '#scenario=blocked'));
  await expect(it.part('[value=blocked]')).toBeChecked();
  await page.goBack();
  await expectPlace();
  await page.locator('.prose a[href*="scenario=taken"]').first().click();
  await expect(it.part('[value=taken]')).toBeChecked();
  await page.goBack();
  await expectPlace();
});
