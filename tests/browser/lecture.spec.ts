// A figure on a projector.

import { loaderTag, test } from './embedding.ts';
import { expect } from './fixtures.ts';
import { figureIn } from './reading.ts';

test('a figure fills the screen in large type, a clicker steps it, and the page comes back', async ({
  page,
  post,
  site,
}) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await post(`${loaderTag(site)}<main><step-board lesson="claim"></step-board></main>`, {
    css: 'main { width: 600px; margin: 500px 0 2000px; overflow: hidden; translate: 1px }',
  });
  const it = await figureIn(page);
  await page.evaluate(() => scrollTo(0, 400));
  const [box, line] = [await it.figure.boundingBox(), await it.line().boundingBox()];
  await it.press('More', 'Present');
  await expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement))).toBe(true);
  await expect
    .poll(() => it.part('.figure').boundingBox())
    .toEqual({ x: 0, y: 0, width: expect.closeTo(1920, 0), height: expect.closeTo(1080, 0) });
  expect((await it.line().boundingBox()).height).toBeGreaterThan(2 * line.height);

  for (const key of ['PageDown', 'PageDown', 'PageUp']) await page.keyboard.press(key);
  await expect(it.line()).toContainText('await loadBoard');
  await it.press('Smaller type, and more parts', 'Edit');
  await it.editor().press('PageDown');
  await expect(it.line()).toContainText('findTask(board');

  await it.part('.figure').press('Escape');
  await expect(it.part('.lecture-bar')).toHaveCount(0);
  await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBeNull();
  expect(await it.figure.boundingBox()).toMatchObject({ y: box.y, width: box.width });
  expect(await it.figure.getAttribute('fill')).toBeNull();
  await page.keyboard.press('f');
  await it.press('Back to the page');
  await expect(it.part('.lecture-bar')).toHaveCount(0);
});
