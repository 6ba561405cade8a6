// What must work in every engine: stepping, faults, an embed, edits, sharing and a search.

import { marked } from 'marked';
import sharp from 'sharp';
import { loaderTag, readmeExample, strictPolicy } from '../browser/embedding.ts';
import { expect } from '../browser/fixtures.ts';
import { difference } from '../browser/pictures.ts';
import { FIGURE, Reader, test } from './reader.ts';

const ORIGINAL = '[aria-label="Original board"]';
const FILE = '[aria-label="Persisted file"]';
const STATUS = '[role=status]';

test('a lesson steps', async ({ it, site }) => {
  await it.open(`${site}en/claim/`);
  const line = `${FIGURE}.shadowRoot.querySelector('.line.current').textContent`;
  await it.text('.line.current').not.toBe('');
  const first = await it.tab.evaluate(line);
  await it.press('Step');
  await it.text('.line.current').not.toBe(first);
  await it.run();
  await it.text(ORIGINAL).toContain('rev 5');
  await it.text(FILE).toContain('rev 6');
});

test('the fault menu fails a call and kills the process', async ({ it, site }) => {
  await it.open(`${site}en/claim/`);
  await it.click('[aria-label="Break this call: rename"]');
  await it.click('.fault-menu .codes button code', 'EIO');
  await it.text(STATUS).toContain('save_failed');
  await it.text(FILE).toContain('rev 5');
  await it.press('Break it');
  await it.click('.fault-menu .choice.kill');
  await it.text(STATUS).toMatch(/killed/i);
});

test('a shared link opens the same call', async ({ it, site }) => {
  const place = async () => JSON.parse(await it.tab.evaluate(`JSON.stringify(${FIGURE}.place)`));
  await it.open(`${site}en/claim/#scenario=replace_error`);
  await it.click('[aria-label="Break this call: rename"]');
  await it.text('.fault-menu').toContain('EIO');
  const [link, sent] = [await it.shared('Link'), await place()];
  expect(sent).toMatchObject({ scenario: 'replace_error', stop: { process: 0 } });

  await it.tab.open('about:blank');
  await it.open(link);
  expect(await place()).toEqual(sent);
});

test('the saved picture looks like the figure', async ({ it, site }) => {
  await it.open(`${site}en/save/`);
  const part = (selector: string) => `${FIGURE}.shadowRoot.querySelector('${selector}')`;
  const box = await it.tab.evaluate(`JSON.stringify(${part('.card')}.getBoundingClientRect())`);
  const { left, top, width, height } = JSON.parse(box, (_, it) =>
    it.toFixed ? Math.round(it) : it,
  );
  await it.tab.evaluate(`void (${part('.tools')}.style.opacity = 0)`);
  const onScreen = sharp(await it.tab.screenshot()).extract({ left, top, width, height });
  await it.tab.evaluate(`void (${part('.tools')}.style.opacity = 1)`);

  // In place of the download, which each driver handles in a way of its own.
  await it.tab.evaluate(`void (HTMLAnchorElement.prototype.click = async function () {
    const reader = new FileReader();
    reader.onload = () => (window.picture = reader.result.split(',')[1]);
    reader.readAsDataURL(await (await fetch(this.href)).blob());
  })`);
  await it.press('Share');
  await it.press('Save PNG');
  await expect.poll(() => it.tab.evaluate('Boolean(window.picture)')).toBe(true);
  const saved = Buffer.from(await it.tab.evaluate('window.picture'), 'base64');
  await sharp(saved).toFile(test.info().outputPath('saved.png'));
  expect(await difference(await onScreen.toBuffer(), saved)).toBeLessThan(0.01);
});

test('on a phone, scrolling takes the pinned figure through a lesson', async ({ it, site }) => {
  // Not every driver can make its window this small.
  await it.tab.open(`${site}404.html`);
  await it.tab.evaluate(`void (document.body.innerHTML =
    '<iframe src="${site}en/claim/" width="375" height="667" frameborder="0"></iframe>')`);
  const phone = new Reader(it.tab, `frames[0].${FIGURE}`);
  await phone.text('.line.current').not.toBe('');
  for (const [beat, line, file] of [
    ['Nothing counts yet', 'await saveBoard', 'rev 5'],
    ['The commit', 'return structuredClone', 'rev 6'],
  ]) {
    await it.tab.evaluate(`frames[0].scrollBy(0, [...frames[0].document.links]
      .find((link) => link.textContent === '${beat}').getBoundingClientRect().top - 460)`);
    await phone.text('.line.current').toContain(line);
    await phone.text(FILE).toContain(file);
  }
  const top = await it.tab.evaluate(`${phone.figure}.getBoundingClientRect().top`);
  expect(top).toBeCloseTo(6, 0);
});

test('a code block in Python runs', async ({ it, serve, site }) => {
  test.slow();
  const post = `<!doctype html>${loaderTag(site)}<step-board step="99">
    <pre><code class="language-python">open("a.txt", "w").write(str(6 * 7))</code></pre></step-board>`;
  const headers = { 'Content-Type': 'text/html', 'Content-Security-Policy': strictPolicy(site) };
  await it.tab.open(await serve((_, response) => response.end(post), { headers }));
  await it.text('[aria-label="a.txt"]', 90_000).toContain('42');
});

test('a figure fills the screen', async ({ it, site }) => {
  await it.open(`${site}en/claim/`);
  await it.click('.commands .more');
  await it.click('[aria-label=Present]');
  await it.text('.lecture-bar').not.toBe('');
  const covers = `${FIGURE}.shadowRoot.elementFromPoint(30, innerHeight - 30)?.closest('.card')`;
  await expect.poll(() => it.tab.evaluate(`Boolean(${covers})`)).toBe(true);
  await it.press('Step');
  await it.text('.line.current').toContain('await loadBoard');
  await it.click('[aria-label="Back to the page"]');
});

test('code blocks run, and an edit is kept, reset and brought back', async ({
  it,
  serve,
  site,
}) => {
  const post = `<!doctype html><meta charset="utf-8">${marked.parse(readmeExample(site))}`;
  const headers = { 'Content-Type': 'text/html', 'Content-Security-Policy': strictPolicy(site) };
  const blog = await serve((_, response) => response.end(post), { headers });
  await it.open(blog);
  await it.run();
  await it.text('[aria-label="config.json"]').toContain('dark');
  await it.press('Edit');
  await it.apply('console.log(6 * 7);');
  await it.text(STATUS).toContain('42');
  await it.open(`${blog}?again`);
  await it.press('Reset');
  await it.text('.cm-content').toContain('renameSync');
  await it.press('Undo');
  await it.text('.cm-content').toBe('console.log(6 * 7);');
  expect(await it.shared('Markdown')).toContain('```js\nconsole.log(6 * 7);\n```');
});

test('an embed on another origin runs, and so does an edit', async ({ it, serve, site }) => {
  const post = `<!doctype html><html lang="en"><title>Post</title>${loaderTag(site)}
    <step-board lesson="claim" scenario="blocked"></step-board>`;
  const headers = { 'Content-Type': 'text/html', 'Content-Security-Policy': strictPolicy(site) };
  await it.open(await serve((_, response) => response.end(post), { headers }));
  await it.run();
  await it.text(STATUS).toContain('blocked');
  await it.press('Edit');
  await it.apply('export function claimTask() { throw new Error(String(6 * 7)); }');
  await it.text(STATUS).toContain('42');
});

test('an unhandled rejection ends its process before its next call', async ({ it, site }) => {
  await it.open(`${site}en/playground/`);
  await it.apply(
    "import { writeFile } from 'node:fs/promises'; await writeFile('a.txt', 'sooner'); " +
      "Promise.reject(new Error('unheard')); await writeFile('b.txt', 'later');",
  );
  await it.text(STATUS).toContain('unheard');
  await it.text('.panels').toContain('a.txt');
  await it.text('.panels').not.toContain('b.txt');
});

test('a rejection is blamed on its own process', async ({ it, site }) => {
  await it.open(`${site}en/playground/`);
  await it.click('.scenarios label', 'Two at once');
  await it.apply(
    "import { stat } from 'node:fs/promises'; let heard = ''; " +
      "process.on('unhandledRejection', (why) => (heard += why).length === 20 && console.log(heard)); " +
      "for (let i = 0; i < 20; i++) { await stat('.'); Promise.reject(process.argv[2]); }",
  );
  await it.text(STATUS).toMatch(/0{20}.*1{20}/s);
});

test('a search finds the race, and replays it', async ({ it, site }) => {
  await it.open(`${site}en/race/`);
  await it.press('Every schedule');
  await it.press('Search');
  await it.text('.summary').toMatch(/\d+ breaks? the rule/);
  await it.click('li.broken button');
  await it.text(STATUS).toMatch(/both/i);
});
