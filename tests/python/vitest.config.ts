// The checks that need CPython. `.ci/python` installs it and runs them.

import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['tests/python/*.check.ts'], testTimeout: 120_000 },
});
