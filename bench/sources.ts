// Programs of a given size, and folders that hold them.

import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Lab } from './lab.ts';

/** Seven lines a function, and each is called once. */
export function manyFunctions(count: number): string {
  const one = (_: unknown, index: number): string => `
    function scale${index}(items: number[], factor: number): number[] {
      const scaled: number[] = [];
      for (const item of items) if (item > ${index}) scaled.push(item * factor);
      return scaled;
    }
    scale${index}([1, 2, 3], 2);`;
  return Array.from({ length: count }, one).join('\n');
}

export function folderWith(lab: Lab, files: Record<string, string>): string {
  const folder = mkdtempSync(join(lab.scratch, 'files-'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}
