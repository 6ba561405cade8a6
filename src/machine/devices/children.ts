// The device that starts a file on the disk as a child process.

import { Buffer } from 'node:buffer';
import { FAULTS } from '../../trace/faults.ts';
import type { Device } from './device.ts';

export interface SpawnCall {
  op: 'spawn';
  path: string;
  args: string[];
}

/** A child is a process like any other, so the device has no state of its own. */
export const children: Device<SpawnCall> = {
  ops: ['spawn'],
  state: undefined,
  answersLater: true,
  perform(caller, { path, args }, fault) {
    const effect = caller.disk.perform(caller, { op: 'read', path }, fault);
    if ('error' in effect.reply) return effect;
    const source = Buffer.from(effect.reply.result as Uint8Array).toString();
    return { ...effect, starts: { file: path, args, source } };
  },
  faultsOf: () => ({ faults: FAULTS.error.usual }),
  fork: () => children,
};
