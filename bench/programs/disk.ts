// Writes, renames and reads small files with synchronous calls, as Python does.

import { readFileSync, renameSync, writeFileSync } from 'node:fs';

export function main(size: number): number {
  let total = 0;
  for (let round = 0; round < size; round++) {
    const name = `note-${round % 20}.txt`;
    writeFileSync('draft.txt', `round ${round}`);
    renameSync('draft.txt', name);
    total += readFileSync(name, 'utf8').length;
  }
  return total;
}
