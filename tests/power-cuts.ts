// Every disk that a power cut could leave.

import type { Disk } from '../src/machine/disk/disk.ts';

export function afterEveryCut(disk: Disk): Disk[] {
  let combinations: Record<string, string>[] = [{}];
  for (const { path, options } of disk.powerChoices()) {
    combinations = combinations.flatMap((so) => options.map((one) => ({ ...so, [path]: one })));
  }
  return combinations.map((survivors) => {
    const copy = disk.clone();
    copy.cutPower(survivors);
    return copy;
  });
}
