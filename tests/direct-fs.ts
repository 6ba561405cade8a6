// node:fs on a simulated disk with no scheduler in between, and a list of the calls that it made.

import type * as nodeFs from 'node:fs';
import type { DiskCall, Reply } from '../src/machine/disk/calls.ts';
import { createDisk } from '../src/machine/disk/disk.ts';
import { createFs } from '../src/javascript/fs/fs.ts';

export function directFs(disk = createDisk(), process = 0) {
  const calls: DiskCall[] = [];
  const machine = { now: 0, fault: (_call: DiskCall): Reply | undefined => void _call };
  function callSync(call: DiskCall) {
    calls.push(call);
    return machine.fault(call) ?? disk.apply(process, call, machine.now);
  }
  const { fs } = createFs({
    callSync,
    call: async (call) => callSync(call),
    guard: (callback) => callback(),
    refuse(what) {
      throw new Error(`refused: ${what}`);
    },
  });
  return { disk, calls, machine, fs: fs as unknown as typeof nodeFs };
}
