// Every disk that a power cut could leave.

import { everyCut } from '../src/explore/plain-search.ts';
import type { Disk } from '../src/machine/disk/disk.ts';
import type { Survivors } from '../src/trace/survivors.ts';

export { everyCut };

export function listsEveryCut(disk: Disk): boolean {
  return disk.doubts().all.every((doubt) => doubt.remnants('fine', Infinity).isAll);
}

export function afterCut(disk: Disk, survivors: Survivors): Disk {
  const copy = disk.clone();
  copy.cutPower(survivors);
  return copy;
}

export function afterEveryCut(disk: Disk): Disk[] {
  return everyCut(disk).map((survivors) => afterCut(disk, survivors));
}
