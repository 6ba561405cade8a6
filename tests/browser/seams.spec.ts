// Features used together: edits, faults, links, own files, the search and the browser's history.

import type { Page } from '@playwright/test';
import { expect } from './fixtures.ts';
import { Reading, test } from './reading.ts';
import { ALIASED, STALLING, textOf } from './sources.ts';

async function follow(page: Page, link: string) {
  await page.goto('about:blank');
  await page.goto(link);
}

test('a link carries an edit and a fault, also through a reload', async ({ page, read }) => {
  const it = await read('claim');
  await it.press('Edit');
  await it.apply(ALIASED);
  await it.breakCall('rename', 'EIO');
  await follow(page, await it.link());
  for (let visit = 0; visit < 2; visit++) {
    await it.press('Run this code');
    await expect(it.status()).toContainText('save_failed');
    await expect(it.panel('Original board')).toContainText('rev 6');
    await expect(it.panel('Persisted file')).toContainText('rev 5');
    await page.reload();
  }
});

test('a link opens a hand-made schedule where it stood', async ({ page, read }) => {
  const it = await read('race', 'manual');
  const links = [];
  const view = async () => [
    await it.part('.lane-head, .remark, .sequence .event').allTextContents(),
    await it.part('.lane:has(.current) .lane-head').allTextContents(),
    await it.part('.excerpt .marked').allTextContents(),
  ];
  for (const names of ['', 'bab', 'aabbb']) {
    for (const name of names) await it.press(`Advance worker-${name}`);
    await it.ready();
    await expect(it.part('.sequence')).toBeVisible();
    links.push([await it.link(), await view()]);
  }
  for (const [link, seen] of links) {
    await follow(page, link);
    await expect.poll(view).toEqual(seen);
  }
});

test('a link carries an answer to a challenge, which runs only when asked', async ({
  page,
  read,
}) => {
  const it = await read('claim');
  const challenge = new Reading(page.locator('step-board[scenario=challenge]'));
  await challenge.ready();
  await challenge.press('Edit', 'Show a solution');
  await challenge.write(await challenge.part('.challenge pre').textContent());
  await follow(page, await challenge.link());
  await it.press('Check');
  await expect(it.button('Run this code')).toBeVisible();
  await it.press('Run this code', 'Check');
  await expect(it.figure.getByText('Passed.')).toBeVisible();
});

test('own files go through edited code and its search', async ({ read }) => {
  const it = await read('load');
  const buffer = Buffer.from('{"version":1,"revision":41,"tasks":{}}');
  await it.part('[type=file]').setInputFiles({ name: 'tasks.json', mimeType: '', buffer });
  await expect(it.panel('Persisted file')).toContainText('rev 41');
  await it.press('Edit');
  await it.figure.getByLabel('Source file').selectOption('src/tasks/load.ts');
  await it.apply(`${textOf('src/tasks/load.ts')}console.log('edited');`);
  await expect(it.panel('Persisted file')).toContainText('rev 41');
  const search = await it.tab('Every schedule');
  await it.press('Search');
  await expect(search.getByRole('listitem')).toContainText([/edited.*rev 41/s]);
});

test('Reset ends a run that is under way', async ({ page, read }) => {
  await page.clock.install();
  const it = await read('playground');
  await it.apply('const first = 1;');
  // With the page's timers stopped, the watchdog cannot be what ends the run.
  await page.clock.pauseAt(Date.now() + 60_000);
  await it.write(STALLING);
  await it.press('Apply', 'Reset', 'Run');
  await expect(it.status()).toContainText('counted to 1');
  await expect(it.figure.getByRole('alert')).toHaveCount(0);
});

for (const part of ['sandbox-*.html', 'sandbox-engine-*.js']) {
  test(`Reset ends a run that still waits for ${part}`, async ({ context, read }) => {
    await context.route(`**/${part}`, () => {});
    const it = await read('claim');
    await it.press('Edit');
    await it.write('export function claimTask() {}');
    await it.press('Apply');
    await expect(it.part('iframe')).toHaveCount(1);
    await it.press('Reset');
    await expect(it.part('.figure')).toHaveAttribute('aria-busy', 'false');
    await it.press('Run');
    await expect(it.panel('Persisted file')).toContainText('rev 6');
  });
}

test('edits follow the reader to the other language and back', async ({ page, read }) => {
  const it = await read('claim');
  await it.press('Edit');
  await it.apply(ALIASED);
  await page.locator('.masthead [hreflang]').click();
  await it.press('运行');
  await expect(it.panel('原任务板')).toContainText('rev 6');
  await page.goBack();
  await it.choose('replace_error');
  await it.press('Run');
  await expect(it.status()).toContainText('save_failed');
  await expect(it.panel('Original board')).toContainText('rev 6');
});

test('a change of language keeps the edit, the fault and the search', async ({ read }) => {
  const it = await read('claim');
  await it.press('Edit');
  await it.apply(ALIASED);
  await it.breakCall('rename', 'EIO');
  const search = await it.tab('Every schedule');
  await it.press('Search');
  await expect(search).toContainText('1 outcome.');
  await it.figure.evaluate((figure) => figure.setAttribute('lang', 'zh'));
  await expect(search).toContainText('共 1 种结果');
  await it.figure.getByRole('tab', { selected: true }).click();
  await expect(it.status()).toContainText('save_failed');
  await expect(it.panel('原任务板')).toContainText('rev 6');
});

test('the back button leaves a link’s place and its code', async ({ page, read }) => {
  const it = await read('claim', 'blocked');
  const blocked = await it.link();
  await it.choose('taken');
  await it.press('Edit');
  await it.apply(ALIASED);
  const edited = await it.link();
  await it.press('Reset');
  for (const link of [blocked, edited]) await page.goto(link);
  await expect(it.button('Run this code')).toBeVisible();
  await page.goBack();
  await expect(it.part('[value=blocked]')).toBeChecked();
  await expect(it.button('Edit')).toBeVisible();
});
