// A folder that lasts for one Vitest test.

import { rmSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { scratchFolder, writeFiles } from './command.ts';

export function scratch(files: Record<string, unknown> = {}) {
  const folder = scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFiles(folder, files);
  return folder;
}
