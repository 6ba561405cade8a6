// Finds the Chromium or Chrome that tests run in.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

/** The setting CHROME_PATH, else a browser on PATH, else Playwright's download, else nothing. */
export function findBrowser() {
  const { CHROME_PATH, PATH = '' } = process.env;
  if (CHROME_PATH) {
    if (existsSync(CHROME_PATH)) return CHROME_PATH;
    throw new Error(`CHROME_PATH is set to ${CHROME_PATH}, and there is no such file.`);
  }
  const ending = process.platform === 'win32' ? '.exe' : '';
  const onPath = NAMES.flatMap((name) =>
    PATH.split(delimiter).map((folder) => join(folder, name + ending)),
  );
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

/** Options for `chromium.launch`. The flags keep the browser from calling its maker's servers. */
export function launchOptions() {
  return {
    executablePath: findBrowser(),
    args: ['--disable-gpu', '--disable-quic', '--disable-background-networking'],
  };
}
