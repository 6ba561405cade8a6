import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { subset } from 'semver';
import { expect, test } from 'vitest';
import { ROOT } from './command.ts';

const nodesOf = (folder: string) =>
  JSON.parse(readFileSync(join(ROOT, folder, 'package.json'), 'utf8')).engines.node;

test.each(['vite', '@sveltejs/vite-plugin-svelte', 'vitest', 'eslint', '@playwright/test'])(
  '%s runs on every Node that the package admits',
  (tool) => expect(subset(nodesOf('.'), nodesOf(`node_modules/${tool}`))).toBe(true),
);
