// The three engines as a system installs them, behind one small interface. Playwright drives only
// its own builds of Firefox and WebKit. Debian's Firefox speaks WebDriver BiDi, which Puppeteer
// knows, and WebKitGTK speaks classic WebDriver, which Selenium knows.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import puppeteer, { type LaunchOptions } from 'puppeteer-core';
import { Builder, Key } from 'selenium-webdriver';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { findOthers, launchOptions } from '../../scripts/find-browser.js';

const WINDOW = { width: 1280, height: 1100 };

export interface Tab {
  open(url: string): Promise<unknown>;
  /** The value of an expression in the page. */
  evaluate(expression: string): Promise<unknown>;
  /** A real click on the element that the expression gives. */
  click(expression: string): Promise<unknown>;
  /** Real keys: selects all, and types over it. */
  retype(text: string): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  quit(): Promise<unknown>;
}

async function underPuppeteer(options: LaunchOptions): Promise<Tab> {
  const browser = await puppeteer.launch({ ...options, defaultViewport: WINDOW });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: async (expression) => (await page.evaluateHandle(expression)).asElement()!.click(),
    async retype(text) {
      await page.keyboard.down('Control');
      await page.keyboard.press('a');
      await page.keyboard.up('Control');
      await page.keyboard.type(text);
    },
    screenshot: () => page.screenshot(),
    quit: () => browser.close(),
  };
}

function chromium(): Promise<Tab> {
  const { executablePath, args } = launchOptions();
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  return underPuppeteer({ executablePath, args: [...args, ...asRoot] });
}

function firefox(): Promise<Tab> {
  return underPuppeteer({ browser: 'firefox', executablePath: findOthers()['firefox-esr'] });
}

/** WebKitGTK has no headless mode, so it gets a display of its own. */
async function webkit(): Promise<Tab> {
  const programs = findOthers();
  const screen = `${WINDOW.width}x${WINDOW.height}x24`;
  const xvfb = spawn(programs.xvfb, ['-displayfd', '1', '-screen', '0', screen]);
  const [display] = await once(xvfb.stdout, 'data');
  const port = await findFreePort();
  const service = new DriverService(programs['webkit2gtk-driver'], {
    loopback: true,
    env: { ...process.env, GDK_BACKEND: 'x11', DISPLAY: `:${Number(display)}` },
    port,
    args: [`--port=${port}`],
  });
  process.once('exit', () => xvfb.kill());
  const driver = await new Builder()
    .usingServer(await service.start())
    .withCapabilities({ browserName: 'MiniBrowser' })
    .build();
  await driver.manage().window().setRect(WINDOW);
  const evaluate = (expression: string) => driver.executeScript(`return ${expression}`);
  return {
    open: (url) => driver.get(url),
    evaluate,
    click: async (expression) => (await evaluate(expression)).click(),
    retype: (text) =>
      driver
        .actions()
        .keyDown(Key.CONTROL)
        .sendKeys('a')
        .keyUp(Key.CONTROL)
        .sendKeys(text)
        .perform(),
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), 'base64'),
    quit: () => driver.quit().finally(() => (service.kill(), xvfb.kill())),
  };
}

export const ENGINES = { chromium, firefox, webkit };
