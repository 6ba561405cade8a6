// Stepping through one run: buttons, keys, breakpoints, the timeline and the tabs.

import { expect } from './fixtures.ts';
import { test } from './reading.ts';
import { CLAIM_SOURCE, lineOf } from './sources.ts';

const SAVE = 'await saveBoard(dir, candidate)';

test('the save line commits the candidate, and Back undoes that', async ({ read }) => {
  const it = await read('claim', 'ready');
  await it.toggleBreakpoint(lineOf(SAVE));
  await it.press('Debug');
  const expectUnsaved = async () => {
    await expect(it.line()).toContainText(SAVE);
    await expect(it.panel('Original board')).toContainText('rev 5');
    await expect(it.panel('Candidate copy')).toContainText('rev 6');
    await expect(it.panel('Persisted file')).toContainText('rev 5');
    await expect(it.figure.getByText('next step commits')).toBeVisible();
  };
  await expectUnsaved();
  await it.press('Step');
  await expect(it.panel('Persisted file')).toContainText('rev 6');
  await expect(it.figure.getByText('next step commits')).toHaveCount(0);
  await it.press('Back');
  await expectUnsaved();
});

test('a failed replace never promises a commit, and leaves no temporary file', async ({ read }) => {
  const it = await read('claim', 'replace_error');
  const disk = await it.tab('Disk');
  const files = disk.getByRole('group', { name: 'On the disk now' });
  await expect(files).toBeVisible();
  const seen = await it.figure.evaluate((figure) =>
    Array.from({ length: figure.stepCount }, (_, step) => {
      figure.step = step;
      const text = (selector) => figure.shadowRoot.querySelector(selector).textContent;
      return { links: text('.panels'), file: text('.panel.file'), disk: text('.column + .column') };
    }),
  );
  expect(seen.filter(({ links }) => links.includes('next step commits'))).toEqual([]);
  expect(seen.filter(({ file }) => !file.includes('rev 5'))).toEqual([]);
  expect(seen.some(({ disk }) => disk.includes('.tmp'))).toBe(true);
  await expect(files).not.toContainText('.tmp');
  await expect(it.status()).toContainText('The temporary file is gone');
  await expect(disk).toContainText('EIO (injected)');
});

test('the text on screen is the file, byte for byte', async ({ read }) => {
  const it = await read('claim');
  await it.press('Run');
  expect((await it.lines().allTextContents()).join('\n')).toBe(CLAIM_SOURCE.slice(0, -1));
});

test('Into opens a helper in its own file, and the panels stay', async ({ read }) => {
  const it = await read('claim');
  await expect(it.line()).toContainText('checkIds(id, owner)');
  await expect(it.panel('Original board')).toContainText(
    `Empty until line ${lineOf('await loadBoard')} runs`,
  );
  await it.toggleBreakpoint(lineOf(SAVE));
  await it.press('Continue', 'Into');
  await expect(it.file()).toHaveText('src/tasks/save.ts');
  await expect(it.panel('Candidate copy')).toContainText('rev 6');
  const variables = await it.tab('Variables');
  await expect(variables.getByRole('button')).toContainText([
    'saveBoard',
    'claimTask',
    'top level',
  ]);
  await variables.getByRole('button', { name: 'claimTask' }).click();
  await expect(variables).toContainText("owner 'worker-a'");
  await it.press('Out');
  await expect(it.line()).toContainText('return structuredClone(claimed)');
  await it.press('Run', 'Rewind');
  await expect(it.line()).toContainText(SAVE);
});

test('values stand beside their lines, and a panel shows its raw JSON', async ({ read }) => {
  const it = await read('claim');
  await it.press('Step', 'Step');
  await expect(it.figure.locator('[data-value="rev 5"]')).toContainText('loadBoard');
  await it.panel('Original board').getByRole('button', { name: 'Raw JSON' }).click();
  const raw = JSON.parse(await it.panel('Original board').locator('pre').textContent());
  expect(raw.tasks.run).toMatchObject({ status: 'pending', blocked_by: ['check'] });
});

test('the keyboard steps, sets a breakpoint and hears what changed', async ({ page, read }) => {
  const it = await read('claim');
  await it.figure.getByRole('textbox').focus();
  for (let line = lineOf('checkIds(id'); line < lineOf(SAVE); line++) {
    await page.keyboard.press('ArrowDown');
  }
  await page.keyboard.press('Enter');
  await page.keyboard.press('c');
  await expect(it.line()).toContainText(SAVE);
  await page.keyboard.press('ArrowRight');
  await expect(it.figure.locator('[aria-atomic]')).toHaveText(
    /^Line \d+: return .*Persisted file: rev 6 · run · in progress · worker-a$/,
  );
  await page.keyboard.press('ArrowLeft');
  await expect(it.line()).toContainText(SAVE);
});

test('dragging the timeline reaches both ends', async ({ page, read }) => {
  const it = await read('claim');
  const slider = it.figure.getByRole('slider', { name: 'Timeline' });
  await slider.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await slider.boundingBox())!;
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width + 10, y, { steps: 5 });
  await expect(it.status()).toContainText('Finished');
  await page.mouse.move(x - 10, y, { steps: 5 });
  await page.mouse.up();
  expect(await it.step()).toBe(0);
});

test('on a phone the line, its change and Step are in view together', async ({ page, read }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  const it = await read('claim');
  await it.figure.evaluate((figure) => figure.show({ at: 'candidate.revision += 1' }));
  await expect(it.line()).toContainText('candidate.revision');
  await it.figure.locator('.controls').evaluate((controls) => controls.scrollIntoView());
  for (const part of [it.button('Step'), it.line(), it.figure.locator('.task.changed')]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
});

test('at 200% zoom Step stays in view beside the panels', async ({ page, read }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  const it = await read('claim');
  await it.figure.evaluate((figure) => figure.scrollIntoView());
  await expect(it.panel('Persisted file')).toBeInViewport();
  await expect(it.button('Step')).toBeInViewport({ ratio: 1 });
});

test('on a phone a long value does not push the code past the edge', async ({ page, read }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  const it = await read('tools');
  await it.press('Run');
  await expect(it.figure.locator('[data-value]').first()).toBeAttached();
  const overflow = await it.figure
    .locator('.listing')
    .evaluate((code) => code.scrollWidth - code.clientWidth);
  expect(overflow).toBe(0);
});

test('after a click on a scenario the arrow keys step', async ({ page, read }) => {
  const it = await read('claim', 'blocked');
  await page.keyboard.press('ArrowRight');
  await expect(it.line()).toContainText('loadBoard');
  await expect(it.figure.getByRole('radio', { name: 'Blocked' })).toBeChecked();
});

test('in the code B marks the chosen line in either case, and Ctrl+B marks none', async ({
  read,
}) => {
  const it = await read('claim');
  const press = (key: string, ctrlKey = false) =>
    it.code().dispatchEvent('keydown', { key, ctrlKey, bubbles: true, cancelable: true });
  await it.code().press('ArrowDown');
  await press('B');
  await expect(it.part('.line.breakpoint')).toContainText(['loadBoard']);
  await press('b');
  await press('b', true);
  await expect(it.part('.line.breakpoint')).toHaveCount(0);
});

test('the call is shown with its arguments', async ({ read }) => {
  const it = await read('claim');
  await expect(it.part('.call-line')).toHaveText(
    "claimTask(dir: '.tasks', id: 'run', owner: 'worker-a')",
  );
});

test('a Chinese page explains the code of an error in Chinese', async ({ read }) => {
  const it = await read('claim', 'blocked', 'zh');
  await it.run();
  await expect(it.status()).toContainText('任务的依赖还没完成');
  await expect(it.status().locator('.glossed')).toBeVisible();
  await it.figure.evaluate((figure) => figure.show({ plan: '0.rename=EWRONG' }));
  await expect(it.figure.getByRole('alert')).toContainText('不能让调用以 EWRONG 失败');
});

test('a Chinese page names a syntax error in Chinese, with its place and message', async ({
  read,
}) => {
  const it = await read('playground', undefined, 'zh');
  await it.write('const a = 1;\nconsole.log(a 2);');
  await it.press('应用');
  await expect(it.figure.getByRole('alert')).toHaveText(
    /语法错误。\s+\S*main\.ts:2: Unexpected token, expected ","\s*$/,
    {
      useInnerText: true,
    },
  );
  await expect(it.part('[data-value*="Unexpected token"]')).toHaveCount(1);
});
