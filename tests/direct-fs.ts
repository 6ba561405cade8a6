// node:fs on a simulated disk with no scheduler in between, and a list of the calls that it made.

import type * as nodeFs from 'node:fs';
import * as readline from 'node:readline';
import * as timers from 'node:timers/promises';
import cp from '../src/javascript/builtins/internal/cp.ts';
import streams from '../src/javascript/builtins/internal/file-streams.ts';
import { createFs } from '../src/javascript/fs/fs.ts';
import type { DiskCall, Reply } from '../src/machine/disk/calls.ts';
import { createDisk } from '../src/machine/disk/disk.ts';
import type { Fault } from '../src/trace/faults.ts';
import { firstCallOf, nextOf } from '../src/machine/whole-file.ts';

export function directFs(disk = createDisk(), process = 0) {
  const calls: DiskCall[] = [];
  const printed: string[] = [];
  const machine = { now: 0, fault: (_call: DiskCall): Fault | undefined => void _call };
  function callSync(request: DiskCall): Reply {
    let next: ReturnType<typeof nextOf> = firstCallOf(request, 0);
    while ('call' in next) {
      calls.push(next.call);
      const reply = disk.perform(
        process,
        next.call,
        machine.fault(next.call),
        () => machine.now,
      ).reply;
      next = nextOf(next as Parameters<typeof nextOf>[0], reply);
    }
    return next.reply;
  }
  const { fs } = createFs({
    callSync,
    call: async (call) => callSync(call),
    guard: (callback) => callback(),
    builtin: (name) =>
      ({
        'internal/cp': cp,
        'internal/file-streams': streams,
        readline,
        'timers/promises': timers,
      })[name],
    print: (fd, bytes) => printed.push(`${fd} ${Buffer.from(bytes)}`),
    refuse(what) {
      throw new Error(`refused: ${what}`);
    },
  });
  return { disk, calls, machine, printed, fs: fs as unknown as typeof nodeFs };
}
