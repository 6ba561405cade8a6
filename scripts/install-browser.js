// Installs a browser for the tests if there is none.

import { execSync, spawnSync } from 'node:child_process';
import { findBrowser } from './find-browser.js';

const run = (command) =>
  execSync(command, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });

if (!findBrowser()) {
  const isRootWithApt = process.getuid?.() === 0 && !spawnSync('apt-get', ['--version']).error;
  if (isRootWithApt) run('apt-get update && apt-get install -y --no-install-recommends chromium');
  else run('npx playwright install --no-shell chromium');
}
