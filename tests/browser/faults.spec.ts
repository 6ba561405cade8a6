// Breaking a run from the figure: faults, schedules by hand, and the search.

import { expect } from './fixtures.ts';
import { Reading, test } from './reading.ts';

test('a failed call, a kill and a power cut each show what is left', async ({ read }) => {
  const it = await read('claim', 'ready');
  await it.breakCall('write', 'ENOSPC');
  await expect(it.status()).toContainText('save_failed');
  await expect(it.status()).toContainText('The next process finds: rev 5');
  await it.press('Restore');
  await it.breakCall('rename', 'Kill the process');
  await expect(it.status()).toContainText(/Killed.*Left behind: \.tasks-/s);
  await expect(await it.tab('Disk')).toContainText('name not synced');
  await it.breakCall('rename', 'No fault here');
  await expect(it.panel('Persisted file')).toContainText('rev 6');
  await it.breakCall('rename', 'Cut the power');
  await expect(it.status()).toContainText(/finds: rev 5.*power cut/s);
});

test('the reader chooses what survives a power cut', async ({ read }) => {
  const it = await read('save', 'no_sync');
  await it.press('Run');
  await expect(it.panel('Persisted file')).toContainText('An empty file');
  const file = it.figure.getByRole('group', { name: '.tasks/tasks.json', exact: true });
  await file.getByRole('checkbox').last().check();
  await expect(it.part('.survivors')).toContainText('3 of 4 unsynced changes');
  await expect(it.status()).toContainText('neither the old board nor the new');
  await file.getByRole('checkbox').first().check();
  await expect(it.status()).toContainText(/finds: rev \d/);
});

test('the keyboard breaks a call and gets its focus back', async ({ page, read }) => {
  const it = await read('claim', 'ready');
  const slider = it.figure.getByRole('slider');
  await slider.press('End');
  await slider.press('Enter');
  await expect(it.figure.getByRole('dialog')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(slider).toBeFocused();
  await slider.press('Enter');
  await it.button('Cut the power').press('Enter');
  await expect(it.status()).toContainText(/finds: rev 6.*cut after the end/s);
  await expect(slider).toBeFocused();
});

test('scheduling by hand makes a double claim', async ({ read }) => {
  const it = await read('race', 'manual');
  const output = await it.tab('Output');
  const [a, b] = ['worker-a', 'worker-b'].map((name) => it.button(`Advance ${name}`));
  while (await a.isEnabled()) {
    for (const advance of [b, a]) await advance.click();
    await it.ready();
  }
  await expect(output).toContainText(/worker-b claimed run.*worker-a claimed run/s);
  await expect(it.status()).toContainText('Both are told that they won');
  await expect(it.figure.locator('.version').last()).toContainText('worker-a');
});

test('a call that fails while scheduling by hand leaves the rest to the reader', async ({
  read,
}) => {
  const it = await read('race', 'manual');
  await it.press('Advance worker-a', 'Break it');
  await it.figure.getByRole('dialog').getByRole('button', { name: 'EIO' }).click();
  await expect(it.part('.sequence')).toContainText('fails: EIO');
  await expect(it.status()).toBeEmpty();
  const advance = it.figure.getByRole('button', { name: /^Advance/, disabled: false });
  await expect(advance).not.toHaveCount(0);
});

test('Break it kills just after a call, and puts a second fault on a first', async ({ read }) => {
  const it = await read('claim', 'ready');
  await it.press('Break it', 'Kill it just after');
  await expect(it.status()).toContainText(/finds: rev 6.*Killed/s);
  await it.press('Restore');
  await it.breakCall('write', 'ENOSPC');
  await it.press('Break it', 'Add a second fault');
  await expect(it.figure.getByRole('dialog')).toContainText('on top of an earlier fault');
  await it.press('Kill the process');
  await expect(it.status()).toContainText(/ENOSPC.*killed.*Left behind/s);
});

test('the search lists three outcomes of two claims, and replays one', async ({ read }) => {
  const it = await read('race', 'double_claim');
  const search = await it.tab('Every schedule');
  await it.press('Search');
  await expect(search).toContainText('3 outcomes. 1 breaks the rule.');
  await search.locator('.fine').first().getByRole('button').click();
  await expect(it.status()).toContainText('not_pending');
  await it.tab('Disk');
  await it.tab('Every schedule');
  await expect(search.getByRole('listitem')).toHaveCount(3);
  await expect(search.locator('.fine').first()).toContainText('threw not_pending: Task "run" is');
  await it.choose('serial');
  await expect(search.getByRole('listitem')).toHaveCount(0);
});

test('a search of the lock finds no second winner, and states its bounds', async ({ read }) => {
  const it = await read('lock');
  const search = await it.tab('Every schedule');
  await search.getByRole('checkbox', { name: 'a kill' }).check();
  await it.press('Search');
  await expect(search).toContainText('None breaks the rule.', { timeout: 60_000 });
  await expect(it.part('.summary')).toContainText('in runs with up to 1 fault (a kill)');
  const timers = search.getByText('early timers');
  await expect(timers).toBeHidden();
  await search.getByText('How far the search went').click();
  await expect(timers).toBeVisible();
});

test('a cancelled search claims no safety', async ({ read }) => {
  const it = await read('lock');
  const search = await it.tab('Every schedule');
  await it.button('Search').evaluate((button) => {
    button.click();
    button.click();
  });
  await expect(search).toContainText('There may be others');
  await expect(search).not.toContainText('None breaks');
});

test('Restore takes back the reader’s fault, and leaves the author’s', async ({ page, site }) => {
  await page.goto(`${site}embed/?lesson=claim&plan=0.rename=EIO&step=9999`);
  const it = new Reading(page.locator('step-board'));
  await expect(it.status()).toContainText('EIO');
  await expect(it.button('Restore')).toHaveCount(0);
  await it.breakCall('write', 'ENOSPC');
  await page.reload();
  await it.press('Restore', 'Run');
  await expect(it.status()).toContainText('EIO');
  await expect(it.button('Restore')).toHaveCount(0);
  await it.part('[value=ready]').click();
  await it.press('Run');
  await expect(it.status()).toContainText('Finished');
});
