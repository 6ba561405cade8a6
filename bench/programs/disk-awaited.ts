// The calls of disk.ts, awaited as in the lessons, so that each waits for the scheduler.

import { readFile, rename, writeFile } from 'node:fs/promises';

export async function main(size: number): Promise<number> {
  let total = 0;
  for (let round = 0; round < size; round++) {
    const name = `note-${round % 20}.txt`;
    await writeFile('draft.txt', `round ${round}`);
    await rename('draft.txt', name);
    total += (await readFile(name, 'utf8')).length;
  }
  return total;
}
