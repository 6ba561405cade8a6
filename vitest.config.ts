import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [svelte()],
  test: {
    include: ['{src,workers,lessons,tests}/**/*.test.ts'],
    testTimeout: 120_000,
    maxWorkers: '100%',
  },
});
