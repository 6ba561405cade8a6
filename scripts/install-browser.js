// Installs a browser and a Chinese font for the tests, if there is none. With --all, also those of the smoke test.

import { execSync, spawnSync } from 'node:child_process';
import { findBrowser, findOthers, findShell } from './find-browser.js';

const run = (command) =>
  execSync(command, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });

const isRootWithApt = process.getuid?.() === 0 && !spawnSync('apt-get', ['--version']).error;
const aptInstall = (names) =>
  run(`apt-get update && apt-get install -y --no-install-recommends ${names}`);

if (!findBrowser()) {
  if (isRootWithApt) aptInstall('chromium chromium-headless-shell');
  else run('npx playwright install --no-shell chromium');
} else if (process.env.CI && isRootWithApt && !findShell()) {
  // It only saves time, and not every distribution has it.
  try {
    aptInstall('chromium-headless-shell');
  } catch {
    console.warn('The tests will use the whole browser, which takes longer.');
  }
}

// Without one, the test for clipped text would measure Chinese as empty boxes.
const chineseFonts = spawnSync('fc-list', [':lang=zh-cn'], { encoding: 'utf8' }).stdout;
if (process.platform === 'linux' && !chineseFonts) {
  if (isRootWithApt) aptInstall('fontconfig fonts-noto-cjk');
  else {
    console.error('The tests need a Chinese font. On Debian: sudo apt-get install fonts-noto-cjk');
    process.exitCode = 1;
  }
}

const others = process.argv.includes('--all') ? findOthers() : {};
const missing = Object.keys(others)
  .filter((name) => !others[name])
  .join(' ');
if (missing && isRootWithApt) aptInstall(missing);
else if (missing) {
  console.error(`The smoke test needs Firefox, WebKitGTK's WebDriver and Xvfb on PATH.
On Debian, install what is missing with: sudo apt-get install ${missing}`);
  process.exitCode = 1;
}
