import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,workers,lessons,tests}/**/*.test.ts'],
    testTimeout: 120_000,
    maxWorkers: '100%',
  },
});
