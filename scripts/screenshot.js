// Takes the README's picture from the built site.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { chromium } from '@playwright/test';
import sirv from 'sirv';
import { launchOptions } from './find-browser.js';

const server = createServer(sirv('dist/site')).listen(0, '127.0.0.1');
await once(server, 'listening');
const browser = await chromium.launch(launchOptions());
try {
  const viewport = { width: 1280, height: 900 };
  const page = await browser.newPage({ viewport, deviceScaleFactor: 1.5 });
  await page.goto(`http://127.0.0.1:${server.address().port}/en/claim/`);
  const figure = page.locator('step-board[primary]');
  await figure.getByRole('radio', { name: 'Replace fails' }).check();
  await figure.getByRole('button', { name: 'Run' }).click();
  await figure.getByRole('status').getByText('save_failed').waitFor();
  await page.mouse.move(0, 0);
  await figure.screenshot({ path: 'docs/figure.png' });
} finally {
  await browser.close();
  server.close();
}
