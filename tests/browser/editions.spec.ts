// The lessons that have a switch between TypeScript and Python.

import type { Page } from '@playwright/test';
import { expect } from './fixtures.ts';
import { Reading, test } from './reading.ts';

const edition = (page: Page, name: string) => page.locator('.editions').getByRole('link', { name });
const figureOf = (page: Page) => new Reading(page.locator('step-board').first());

test('the switch is remembered, and a link to a step keeps its own edition', async ({
  page,
  read,
  site,
}) => {
  const it = await read('claim');
  await it.press('Step');
  const typeScriptLink = await it.link();

  await edition(page, 'Python').click();
  await expect(it.code()).toContainText('def claim_task');
  await it.press('Step');
  await expect(it.line()).toContainText('find_task(board, task_id)');
  const pythonLink = await it.link();
  await page.goBack();
  await expect(it.code()).toContainText('function claimTask');

  await page.goto(`${site}zh/create/`);
  await expect(it.code()).toContainText('def create_task');
  await expect(page.locator('article')).toContainText('deepcopy');
  await expect(page.locator('.prose', { hasText: 'structuredClone' })).toHaveCount(0);
  await page.goto(typeScriptLink);
  await expect(it.code()).toContainText('function claimTask');

  await page.goto(`${site}en/complete-python/`);
  await edition(page, 'TypeScript').click();
  await expect(it.code()).toContainText('function completeTask');
  await page.goto(`${site}en/create/`);
  await expect(it.code()).toContainText('function createTask');
  await page.goto(pythonLink);
  await expect(it.line()).toContainText('find_task(board, task_id)');
});

test('only a fault that the reader causes downloads the interpreter', async ({
  page,
  context,
  read,
}) => {
  const asked: string[] = [];
  context.on('request', (request) => asked.push(new URL(request.url()).pathname));
  await (await read('claim')).run();
  expect(asked.filter((path) => /python|pyodide/i.test(path))).toEqual([]);

  const it = await read('claim-python');
  await page.getByRole('link', { name: 'Nothing counts yet' }).click();
  await expect(it.line()).toContainText('save_board(folder, candidate)');
  await expect(it.panel('Candidate copy')).toContainText(/rev\D*6/);
  await expect(it.panel('Persisted file')).toContainText(/rev\D*5/);
  for (const scenario of ['blocked', 'taken', 'unknown', 'replace_error', 'ready']) {
    await it.choose(scenario);
    await it.run();
    await expect(it.status()).not.toBeEmpty();
  }
  expect(asked.filter((path) => /pyodide|\.wasm$/.test(path))).toEqual([]);

  await it.figure.evaluate((figure) => figure.show({ plan: '0.fsync=EIO', step: 1e6 }));
  await expect(it.part('.outcome')).toContainText('save_failed', { timeout: 45_000 });
  expect(asked.some((path) => path.endsWith('.wasm'))).toBe(true);
});

test('an embed of the Python edition shows Python', async ({ page, site }) => {
  await page.goto(`${site}embed/?lesson=complete-python`);
  await expect(figureOf(page).code()).toContainText('def complete_task');
});

// A short piece of text can also match a line in some helper that happens to run earlier.
for (const id of ['create', 'claim', 'complete']) {
  test(`${id}: each link lands in the same file in both editions`, async ({ page, read }) => {
    async function landings(lesson: string) {
      const it = await read(lesson);
      const found = [];
      for (const link of await page.locator('.prose a[href*="at="]').all()) {
        await link.dispatchEvent('click');
        await it.ready();
        const [, name] = /([\w-]+)\.\w+$/.exec(await it.file().textContent());
        found.push(`${await link.textContent()}: ${name}`);
      }
      return found;
    }
    const inTypeScript = await landings(id);
    expect(inTypeScript).not.toEqual([]);
    expect(await landings(`${id}-python`)).toEqual(inTypeScript);
  });
}
