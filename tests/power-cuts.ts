// Every disk that a power cut could leave.

import type { Disk } from '../src/machine/disk/disk.ts';
import type { Survivors } from '../src/trace/survivors.ts';

export function afterCut(disk: Disk, survivors: Survivors): Disk {
  const copy = disk.clone();
  copy.cutPower(survivors);
  return copy;
}

export function afterEveryCut(disk: Disk): Disk[] {
  return [...disk.powerCuts()].map((survivors) => afterCut(disk, survivors));
}
