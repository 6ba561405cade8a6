// Changing the code: running it, keeping it, and sharing it.

import { expect } from './fixtures.ts';
import { denyStorage } from './hindrances.ts';
import { test } from './reading.ts';
import { ALIASED, CLAIM_SOURCE } from './sources.ts';

const GREETING = "console.log('你好，世界 👩‍💻 <b>');";

test('without the copy, one object has two names and the original changes', async ({
  page,
  read,
}) => {
  const requested = [];
  page.on('request', (request) => requested.push(request.url()));
  const it = await read('claim');
  await it.press('Run');
  expect(requested.filter((url) => /sandbox|editor/i.test(url))).toEqual([]);
  await it.press('Edit');
  await it.apply(ALIASED);
  await expect(it.figure.getByText('not the original code')).toBeVisible();
  await expect(it.figure.locator('.arrow').first()).toContainText('same object');
  await expect(it.panel('Original board')).toContainText(/rev 6.*in progress/s);
  await expect(await it.tab('Variables')).toContainText('same object as board');

  await it.button('Break this call: rename').click();
  await it.figure.getByRole('button', { name: 'EIO' }).click();
  await expect(it.panel('Persisted file')).toContainText('rev 5');
  await expect(it.panel('Original board')).toContainText('rev 6');
});

test('edits survive a reload until they are reset', async ({ page, read }) => {
  const it = await read('claim');
  await it.press('Edit');
  await it.write(`${ALIASED}${GREETING}`);
  await page.reload();
  await it.ready();
  await it.press('Run');
  await expect(it.panel('Original board')).toContainText('rev 6');
  await expect(await it.tab('Output')).toContainText('你好，世界 👩‍💻 <b>');
  await it.press('Reset', 'Run');
  await expect(it.panel('Original board')).toContainText('rev 5');
  await page.reload();
  await expect(it.button('Edit')).toBeVisible();
});

test('errors show on their line, and Step runs what was just typed', async ({ read }) => {
  const it = await read('playground');
  const error = it.figure.locator('.cm-line.error');
  await it.apply('const a = 1;\nconst b = ;\n');
  await expect(error).toHaveText('const b = ;');
  await expect(it.figure.getByRole('alert')).toContainText('main.ts:2');
  await it.apply('const a = null;\n\na.b;\n');
  await expect(error).toHaveText('a.b;');
  await it.write('let a = 1;\na += 1;\n');
  await it.press('Step');
  await expect(it.line()).toHaveText('a += 1;');
  await expect(error).toHaveCount(0);
});

test('an edit that breaks the scenario’s setup says so, on its line', async ({ read }) => {
  const it = await read('claim');
  await it.press('Edit');
  await it.apply(CLAIM_SOURCE.replace('checkIds(id, owner);', 'throw new Error(owner);'));
  await expect(it.figure.getByRole('alert')).toContainText('The code that prepares this scenario');
  await expect(it.part('.cm-line.error')).toContainText('throw new Error(owner);');
});

test('the outcome quotes a printed object from its start', async ({ read }) => {
  const it = await read('playground');
  await it.apply('console.log(JSON.stringify({ count: 1 }, null, 2));');
  await expect(it.status().locator('samp')).toHaveText(['{', '"count": 1', '}']);
});

test('code from a link is shown first, and leaves saved edits alone', async ({ page, read }) => {
  const it = await read('playground');
  await it.apply(GREETING);
  const link = await it.link();
  await it.apply("console.log('mine');");

  await page.goto('about:blank');
  await page.goto(link);
  await expect(it.editor()).toHaveText(GREETING);
  await it.choose('two');
  await expect(it.button('Step')).toBeDisabled();
  expect(await it.figure.evaluate((figure) => figure.stepCount)).toBe(0);
  await it.press('Run this code');
  await it.ready();
  await it.press('Run');
  await expect(await it.tab('Output')).toContainText('你好，世界 👩‍💻 <b>');
  await it.write("console.log('theirs, changed');");
  await it.press('Close');
  await expect(it.editor()).toHaveText("console.log('mine');");
});

test('Tab leaves the editor in both directions', async ({ page, read }) => {
  const it = await read('playground');
  for (const key of ['Tab', 'Shift+Tab']) {
    await it.editor().focus();
    await page.keyboard.press(key);
    await expect(it.editor()).not.toBeFocused();
  }
});

test('editing works where storage is denied, and says so', async ({ page, read }) => {
  await denyStorage(page);
  const it = await read('playground');
  await it.apply(GREETING);
  await expect(it.status()).toContainText('Finished');
  await expect(it.figure.getByText('does not store your edits')).toBeVisible();
});

test('an edited program can be searched', async ({ read }) => {
  const it = await read('playground', 'two');
  await it.apply(`import { appendFile } from 'node:fs/promises';
await appendFile('log.txt', process.argv[2]);`);
  const search = await it.tab('Every schedule');
  await it.press('Search');
  await expect(search).toContainText('2 outcomes.');
});
