// A reader of a figure, in whichever engine the project names.

import { writeFileSync } from 'node:fs';
import { test as base, expect } from '../browser/fixtures.ts';
import { ENGINES, type Tab } from './engines.ts';

export const FIGURE = `document.querySelector('step-board')`;

export class Reader {
  /** `figure` is an expression that gives the element. */
  constructor(
    readonly tab: Tab,
    readonly figure = FIGURE,
  ) {}

  #find = (selector: string, text = '') =>
    `[...${this.figure}?.shadowRoot?.querySelectorAll(${JSON.stringify(selector)}) ?? []]
      .find((it) => it.textContent.trim().startsWith(${JSON.stringify(text)}))`;

  #has = (selector: string, text?: string) =>
    this.tab.evaluate(`Boolean(${this.#find(selector, text)})`);

  /** The text of a part of the figure, for an assertion that waits. */
  text = (selector: string, timeout?: number) =>
    expect.poll(() => this.tab.evaluate(`${this.#find(selector)}?.textContent ?? ''`), { timeout });

  async open(url: string) {
    await this.tab.open(url);
    await expect.poll(() => this.tab.evaluate(`${FIGURE}.stepCount ?? 0`)).toBeGreaterThan(0);
  }

  async click(selector: string, text?: string) {
    const element = this.#find(selector, text);
    await expect.poll(() => this.#has(selector, text)).toBe(true);
    const reveal = `${element}.scrollIntoView({ block: 'center', behavior: 'instant' })`;
    // WebDriver refuses to click what is covered, as for a moment on the way to the full screen.
    await expect(async () => {
      await this.tab.evaluate(reveal);
      await this.tab.click(element);
    }).toPass({ timeout: 5000 });
  }

  press = (name: string) => this.click('button', name);

  async run() {
    await this.click('.commands .more');
    await this.click('.more-menu .run');
  }

  /** What the share menu offers under that name. */
  async shared(way: string) {
    await this.press('Share');
    const text = () =>
      this.tab.evaluate(`${this.#find(`textarea[aria-label=${way}]`)}?.value ?? ''`);
    await expect.poll(text).not.toBe('');
    return (await text()) as string;
  }

  async apply(code: string) {
    // A run that is still to come can move the editor from under the pointer.
    await expect(async () => {
      expect(await this.#has('.figure[aria-busy=false]')).toBe(true);
      await this.click('[contenteditable=true] .cm-line');
      expect(await this.#has('.cm-content:focus')).toBe(true);
    }).toPass();
    await this.tab.retype(code);
    await this.text('.cm-content').toBe(code);
    await this.press('Apply');
  }
}

export const test = base.extend<{ it: Reader }, { tab: Tab }>({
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
