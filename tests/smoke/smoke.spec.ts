// What must work in every engine: stepping, an embed, edits and a search.

import { writeFileSync } from 'node:fs';
import { loaderTag, strictPolicy } from '../browser/embedding.ts';
import { test as base, expect } from '../browser/fixtures.ts';
import { ENGINES, type Tab } from './engines.ts';

const FIGURE = `document.querySelector('step-board')`;
const ORIGINAL = '[aria-label="Original board"]';
const FILE = '[aria-label="Persisted file"]';
const STATUS = '[role=status]';

class Reader {
  constructor(readonly tab: Tab) {}

  #find = (selector: string, text = '') =>
    `[...${FIGURE}.shadowRoot?.querySelectorAll(${JSON.stringify(selector)}) ?? []]
      .find((it) => it.textContent.trim().startsWith(${JSON.stringify(text)}))`;

  /** The text of a part of the figure, for an assertion that waits. */
  text = (selector: string) =>
    expect.poll(() => this.tab.evaluate(`${this.#find(selector)}?.textContent ?? ''`));

  async open(url: string) {
    await this.tab.open(url);
    await expect.poll(() => this.tab.evaluate(`${FIGURE}.stepCount ?? 0`)).toBeGreaterThan(0);
  }

  async click(selector: string, text?: string) {
    const element = this.#find(selector, text);
    await expect.poll(() => this.tab.evaluate(`Boolean(${element})`)).toBe(true);
    await this.tab.evaluate(`${element}.scrollIntoView({ block: 'center', behavior: 'instant' })`);
    await this.tab.click(element);
  }

  press = (name: string) => this.click('button', name);

  async apply(code: string) {
    await this.click('[contenteditable=true] .cm-line');
    await this.tab.retype(code);
    await this.text('.cm-content').toBe(code);
    await this.press('Apply');
  }
}

const test = base.extend<{ it: Reader }, { tab: Tab }>({
  // The shared fixture would start a Chromium of Playwright's to listen to.
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  pageErrors: async ({}, use) => use([]),
  tab: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use, { project }) => {
      const tab = await ENGINES[project.name]();
      await use(tab);
      await tab.quit();
    },
    { scope: 'worker' },
  ],
  it: async ({ tab }, use, info) => {
    await use(new Reader(tab));
    writeFileSync(info.outputPath('end.png'), await tab.screenshot());
  },
});

test('a lesson steps, and a call can be broken', async ({ it, site }) => {
  await it.open(`${site}en/claim/`);
  const line = `${FIGURE}.shadowRoot.querySelector('.line.current').textContent`;
  await it.text('.line.current').not.toBe('');
  const first = await it.tab.evaluate(line);
  await it.press('Step');
  await it.text('.line.current').not.toBe(first);
  await it.press('Run');
  await it.text(ORIGINAL).toContain('rev 5');
  await it.text(FILE).toContain('rev 6');
  await it.click('[aria-label="Break this call: rename"]');
  await it.press('EIO');
  await it.text(STATUS).toContain('save_failed');
  await it.text(FILE).toContain('rev 5');
});

test('an embed on another origin runs, and so does an edit', async ({ it, serve, site }) => {
  const post = `<!doctype html><html lang="en"><title>Post</title>${loaderTag(site)}
    <step-board lesson="claim" scenario="blocked"></step-board>`;
  const headers = { 'Content-Type': 'text/html', 'Content-Security-Policy': strictPolicy(site) };
  await it.open(await serve((_, response) => response.end(post), { headers }));
  await it.press('Run');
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
  await it.text('.panel').toContain('a.txt');
  await it.text('.panel').not.toContain('b.txt');
});

test('a rejection is blamed on its own process', async ({ it, site }) => {
  await it.open(`${site}en/playground/`);
  await it.click('.scenarios label', 'Two at once');
  await it.apply(
    "import { stat } from 'node:fs/promises'; let heard = ''; " +
      "process.on('unhandledRejection', (why) => console.log(heard += why)); " +
      "for (let i = 0; i < 20; i++) { await stat('.'); Promise.reject(process.argv[2]); }",
  );
  await it.text(STATUS).toMatch(/\b0{20}\b.*\b1{20}\b/s);
});

test('a search finds the race, and replays it', async ({ it, site }) => {
  await it.open(`${site}en/race/`);
  await it.press('Search');
  await it.text('.summary').toMatch(/outcomes\. \d+ breaks? the rule\.$/);
  await it.click('li.broken button');
  await it.text(STATUS).toContain('✕');
});
