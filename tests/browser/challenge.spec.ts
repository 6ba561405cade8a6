// The challenges, as a reader takes them.

import { expect } from './fixtures.ts';
import { Reading, test } from './reading.ts';

for (const lesson of ['claim', 'complete', 'save', 'lock', 'claim-python']) {
  test(`${lesson}: the broken code fails with a run, and the solution passes`, async ({
    page,
    read,
    site,
  }) => {
    test.slow(lesson.endsWith('-python'), 'It starts the interpreter.');
    await read(lesson);
    const it = new Reading(page.locator('step-board[scenario=challenge]'));
    await it.ready();
    await it.button('Check').dblclick();
    await expect(it.figure.getByText('Not yet.')).toBeVisible();
    await expect(it.status()).not.toBeEmpty();
    await it.press('Back');
    await expect(it.status()).toBeEmpty();

    await it.press('Show a solution');
    await it.press('Edit');
    await it.write(await it.figure.locator('.challenge pre').textContent());
    await expect(it.figure.getByText('Not yet.')).toHaveCount(0);
    await it.press('Check');
    await expect(it.figure.getByText('Passed.')).toBeVisible({ timeout: 60_000 });
    await expect(it.status()).not.toContainText('never came');

    await page.goto(site);
    const listed = lesson.replace('-python', '');
    await expect(page.locator(`.contents [data-lesson=${listed}] .passed`)).toBeVisible();
  });
}
