import { defineConfig } from '@playwright/test';
import config from '../../playwright.config.ts';

export default defineConfig({
  ...config,
  testDir: '.',
  workers: 1,
  projects: ['chromium', 'firefox', 'webkit'].map((name) => ({ name })),
});
