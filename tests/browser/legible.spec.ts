// The picture holds still while the reader steps, and says what a font or a small box would hide.

import type { Locator } from '@playwright/test';
import { expect } from './fixtures.ts';
import { test, type Reading } from './reading.ts';

test.use({ reducedMotion: 'reduce', viewport: { width: 1280, height: 800 } });

async function stepUntil(it: Reading, wanted: Locator): Promise<void> {
  while (!(await wanted.isVisible())) {
    await it.press('Step');
    await expect(it.part('[aria-busy=true]')).toHaveCount(0);
  }
}

test('a text keeps its size and its room when its file has just one line', async ({ read }) => {
  const it = await read('playground');
  const texts = ['one', 'a\nb\nc\nd\ne\nf', 'two'];
  const writes = texts.map((text) => `fs.writeFileSync('count.txt', ${JSON.stringify(text)});`);
  await it.apply(["import fs from 'node:fs';", ...writes].join('\n'));
  await it.figure.getByRole('slider').press('Home');
  const looks = new Set<string>();
  for (const text of texts) {
    const pre = it
      .panel('count.txt')
      .locator('pre')
      .filter({ hasText: new RegExp(`^${text[0]}`) });
    await stepUntil(it, pre);
    looks.add(
      await pre.evaluate((element) => {
        const { clientHeight, scrollHeight } = element.parentElement!;
        return `${getComputedStyle(element).fontSize} ${clientHeight} ${scrollHeight}`;
      }),
    );
  }
  expect([...looks]).toHaveLength(1);
});

test('a file that only ever holds a count is drawn large', async ({ read }) => {
  const it = await read('playground');
  await expect(it.panel('count.txt').locator('pre')).toHaveCSS('font-size', '22px');
});

test('the rows of three boards line up', async ({ read }) => {
  const it = await read('claim');
  await it.run();
  const firstRows = it.part('.task:first-child');
  await expect(firstRows).toHaveCount(3);
  const tops = await firstRows.evaluateAll((all) =>
    all.map((row) => row.getBoundingClientRect().y),
  );
  expect(new Set(tops).size).toBe(1);
});

test('a graph stays a graph while a task’s file is empty', async ({ read }) => {
  const it = await read('miswired');
  await stepUntil(it, it.part('.task').filter({ hasText: /① write.*An empty file/s }));
  await expect(it.part('.graph .task')).toHaveCount(4);
});

test('a torn write is not said to have survived whole', async ({ read }) => {
  const it = await read('log', 'torn');
  await expect(it.part('.survivors')).toContainText(/unsynced changes?, but only in part\./);
  await it.part('.survivors select').selectOption('16');
  await expect(it.part('.survivors')).toContainText(/unsynced changes?\./);
});

test('zero bytes, colour codes and timestamps are put into words', async ({ read }) => {
  const it = await read('playground');
  await it.apply(`import fs from 'node:fs';
fs.writeFileSync('lease.json', JSON.stringify({ until: Date.now() + 2000 }));
await new Promise((resolve) => setTimeout(resolve, 5000));
console.log('\\x1b[36mover\\x1b[0m');`);
  await expect(it.part('.outcome samp')).toHaveText('over');
  await expect(it.panel('lease.json')).toContainText(/"until":\d+\} 3 s ago/);
  await expect(it.part('.clock')).toHaveText('5 s');

  const torn = await read('save', 'no_sync');
  await torn.run();
  await torn.part('.survivors').getByRole('checkbox').last().check();
  await expect(torn.panel('Persisted file').getByText('512 zero bytes')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 740 } });

  test('what is folded away can be unfolded, and a subject lasts until the next move', async ({
    page,
    read,
  }) => {
    const it = await read('miswired');
    await page.getByRole('link', { name: 'Five ticks, three jobs' }).click();
    await expect(it.part('.task[data-subject]')).toHaveText([/③ read/, /⑤ clean-up/]);
    await it.button('+ Messages').click();
    const messages = it.panel('Messages');
    await expect(messages.locator('li').first()).toBeHidden();
    await messages.getByRole('button', { name: /^\+\d+ more$/ }).click();
    await expect(messages.locator('li').first()).toBeVisible();
    await it.press('Back');
    await expect(it.part('[data-subject]')).toHaveCount(0);
    await expect(messages.locator('li').first()).toBeHidden();
  });

  test('Restore leaves room for the other buttons', async ({ read }) => {
    const it = await read('claim');
    await it.press('Break it', 'Kill the process');
    await expect(it.button('Restore')).toBeVisible();
    const [card, back] = [
      await it.part('.card').boundingBox(),
      await it.button('Back').boundingBox(),
    ];
    expect(back!.x - card!.x).toBeGreaterThanOrEqual(8);
  });

  test('the survivors wait until the figure is enlarged', async ({ page, read }) => {
    const it = await read('save', 'no_sync');
    await expect(it.part('.survivors')).toBeAttached();
    await expect(it.part('.survivors')).toBeHidden();
    await page.getByRole('button', { name: 'Enlarge' }).click();
    await expect(it.part('.survivors')).toBeVisible();
    expect((await it.part('.head').boundingBox())!.height).toBeLessThan(50);
  });
});
