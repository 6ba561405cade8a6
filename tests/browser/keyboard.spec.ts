// Without a mouse or sight: where the focus goes, and what a screen reader is told.

import type { Locator, Page } from '@playwright/test';
import { expect } from './fixtures.ts';
import { test, type Reading } from './reading.ts';

const announcement = (it: Reading) => it.part('[aria-atomic]');

/** Presses Tab until the control has the focus. */
async function tabTo(page: Page, control: Locator, key = 'Tab') {
  await expect(control).toBeAttached();
  for (let presses = 0; presses < 60; presses++) {
    if (await control.evaluate((it) => it.matches(':focus'))) return;
    await page.keyboard.press(key);
  }
  throw new Error(`${key} does not reach ${control}`);
}

test('keys alone choose a scenario, break a call, restore, edit and share', async ({
  page,
  read,
}) => {
  const it = await read('claim');
  const use = async (name: string, key?: string) => {
    await tabTo(page, it.button(name), key);
    await page.keyboard.press('Enter');
  };
  await tabTo(page, it.part(':checked[type=radio]'));
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('r');
  await expect(it.status()).toContainText('blocked');
  await page.keyboard.press('ArrowLeft');
  await use('Break this call: rename');
  await use('Kill the process');
  await expect(it.status()).toContainText('Killed');

  await use('Restore');
  await expect(it.part('.figure')).toBeFocused();
  await use('Edit');
  await expect(it.editor()).toBeFocused();
  await page.keyboard.type("if (id === 'run') throw Error(owner);");
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(it.status()).toContainText('Error worker-a');
  await use('Reset', 'Shift+Tab');
  await page.keyboard.press('r');
  await expect(it.status()).toContainText('Finished');

  await use('Share');
  await tabTo(page, it.figure.getByRole('dialog').getByRole('textbox').first());
  await page.keyboard.press('Escape');
  await expect(it.button('Share')).toBeFocused();
});

test('the keys go on working when a step takes the focused control away', async ({
  page,
  read,
}) => {
  const it = await read('claim');
  await it.press('Run');
  await it.tab('Disk');
  await it.figure.getByRole('tabpanel').getByRole('button').last().focus();
  await page.keyboard.press('Shift+C');
  await expect(it.part('.column').first()).toBeFocused();
  await page.keyboard.press('r');
  await expect(it.status()).toContainText('Finished');
});

test('“Show more” leaves the focus with the search', async ({ read }) => {
  const it = await read('race', 'double_claim');
  await it.tab('Every schedule');
  await it.figure.getByRole('checkbox', { name: 'a kill' }).press('Space');
  await it.button('Search').press('Enter');
  await expect(it.part('.summary')).toContainText(/no others/i);
  await it.figure.getByRole('button', { name: 'Show more' }).press('Enter');
  await expect(it.part('.search')).toBeFocused();
});

test('a reader who has left the figure is not called back', async ({ page, read }) => {
  const it = await read('claim');
  await it.breakCall('rename', 'EIO');
  await it.button('Restore').focus();
  await page.getByRole('heading', { level: 1 }).click();
  await it.figure.evaluate((figure) => figure.show({ scenario: 'blocked' }));
  await expect(it.button('Restore')).toHaveCount(0);
  await expect(page.locator('body')).toBeFocused();
});

test('a step is announced with its variable, its file and its breakpoint', async ({
  page,
  read,
}) => {
  const it = await read('claim');
  await expect(announcement(it)).toBeEmpty();
  await it.press('Step', 'Into');
  await expect(announcement(it)).toHaveText(/^load\.ts\. Line \d+: /);
  await it.press('Out', 'Step');
  await expect(announcement(it)).toHaveText(/^Line \d+: if .*\. task: run · pending$/);
  await page.keyboard.press('b');
  await expect(announcement(it)).toHaveText(/^At a breakpoint\. Line \d+: if /);
});

test('a step of another process is announced with its name', async ({ read }) => {
  const it = await read('race', 'manual');
  await it.press('Advance worker-b');
  await expect(announcement(it)).toHaveText(/^worker-b\. /);
});
