// The picture of a race: lanes side by side, and who read and overwrote what.

import { audit } from './audit.ts';
import { expect } from './fixtures.ts';
import { test, type Reading } from './reading.ts';

const lane = (it: Reading, name: string) => it.figure.getByRole('group', { name, exact: true });
const events = (it: Reading) => it.part('.sequence').getByRole('listitem');

async function showAt(it: Reading, scenario: string, at: string, step = 0) {
  await it.figure.evaluate((figure, place) => figure.show(place), { scenario, at, step });
  await it.ready();
}

test('each worker has its line and values, and the stale read is told', async ({ page, read }) => {
  const it = await read('race');
  await showAt(it, 'double_claim', 'return structuredClone(claimed)');
  await expect(lane(it, 'worker-a').locator('.marked')).toContainText('return structuredClone');
  await expect(lane(it, 'worker-b').locator('.marked')).toContainText('await saveBoard');
  await expect(lane(it, 'worker-b')).toContainText('rev 6 · run: worker-b');
  await expect(lane(it, 'worker-b')).toContainText('It read revision 5, and the file has changed');
  await expect(events(it)).toHaveText([
    'worker-a reads revision 5',
    'worker-b reads revision 5',
    'worker-a saves revision 6',
    'worker-b next: overwrites a change it never saw',
  ]);
  await expect(it.figure.getByRole('button', { name: /^Advance/ })).toHaveCount(0);

  await page.setViewportSize({ width: 375, height: 740 });
  for (const part of await it.part('.excerpt .marked, .remark').all()) {
    await part.scrollIntoViewIfNeeded();
    await expect(part).toBeInViewport({ ratio: 0.95 });
  }
  await audit(page, 'a race on a phone', 'step-board[primary]');
});

test('Undo takes back a kill, before a call or just after it', async ({ read }) => {
  const it = await read('race', 'manual');
  await it.press('Advance worker-a');
  const before = await it.step();
  for (const fault of ['.kill', '.killAfter']) {
    await it.press('Break it');
    await it.part(`.fault-menu ${fault} button`).click();
    await it.ready();
    await it.press('Undo');
    await it.ready();
    expect(await it.figure.evaluate(({ place }) => place.plan ?? '')).not.toContain('=');
    expect(await it.step()).toBe(before);
  }
});

test('two async withdrawals get a lane each, and are searched with no disk', async ({
  page,
  read,
}) => {
  const it = await read('playground');
  await showAt(it, 'withdrawals', 'account.balance = seen - amount', 1000);
  await expect(lane(it, 'withdraw(50)')).toContainText(
    'It read 100, and account.balance has changed',
  );
  await it.press('Step');
  await expect(lane(it, 'withdraw(70)')).toContainText('lost: withdraw(50) overwrote it');
  await audit(page, 'async calls', 'step-board[primary]');

  await it.write(`let balance = 100;
    async function deposit(amount) {
      const seen = balance;
      await new Promise((resolve) => setTimeout(resolve, Math.random() * 10));
      balance = seen + amount;
    }
    await Promise.all([deposit(10), deposit(20)]);
    console.log('A long line first. '.repeat(9), balance);`);
  const search = await it.tab('Every schedule');
  await it.press('Search');
  await expect(search).toContainText('2 outcomes.');
  for (const balance of ['110', '120']) {
    await expect(search.getByRole('listitem').filter({ hasText: balance })).toHaveCount(1);
  }
  await search.getByRole('button', { name: 'Replay' }).last().click();
  await expect(lane(it, 'deposit(20)')).toBeVisible();
});

test('a scroll that is reported after the race has gone raises no error', async ({
  read,
  pageErrors,
}) => {
  const it = await read('race');
  const sequence = await it.part('.sequence').elementHandle();
  await it.figure.evaluate((figure) => figure.remove());
  await sequence.evaluate(async (element) => {
    await new Promise(requestAnimationFrame);
    element.dispatchEvent(new Event('scroll'));
    await new Promise(requestAnimationFrame);
  });
  expect(pageErrors).toEqual([]);
});
