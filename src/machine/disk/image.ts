// A disk to start from, made of the files that a run's spec gives.

import { Buffer } from 'node:buffer';
import { LIMITS } from '../../trace/limits.ts';
import { EngineError } from '../../trace/problem.ts';
import type { Project } from '../../trace/project.ts';
import type { RunSpec } from '../../trace/spec.ts';
import { FIRST_HANDLE, type DiskCall } from './calls.ts';
import { createDisk } from './disk.ts';
import type { Disk, DiskImage } from './disk.ts';
import { ERRORS } from '../../trace/system-errors.ts';
import { OPEN_FLAGS } from './flags.ts';
import { createLower } from './lower.ts';
import { emptyTables } from './restart.ts';

const FLAGS = OPEN_FLAGS.O_WRONLY | OPEN_FLAGS.O_CREAT | OPEN_FLAGS.O_TRUNC;

function mustApply(disk: Disk, call: DiskCall, now: number): void {
  const reply = disk.perform(0, call, undefined, () => now).reply;
  if (!('error' in reply)) return;
  if (reply.error === 'ENOSPC') {
    const message = `${call.path} does not fit: the disk holds ${LIMITS.disk / 1e6} MB.`;
    throw new EngineError('limit', message, { limit: 'disk' });
  }
  const message = `${reply.error}: ${ERRORS[reply.error][1]}, ${call.op} '${call.path}'`;
  throw new EngineError('refused', `A starting file cannot be put on the disk. ${message}`);
}

/** `now` is the time that the files carry. */
export function imageOf(files: RunSpec['files'] = {}, now = 0, project?: Project): DiskImage {
  const tables = emptyTables();
  tables.lower = project && createLower(project, tables, now);
  const disk = createDisk({ tables });
  for (const [path, contents] of Object.entries(files)) {
    for (let end = 0; (end = path.indexOf('/', end + 1)) > 0;) {
      mustApply(disk, { op: 'mkdir', path: path.slice(0, end), mode: 0o777, mayExist: true }, now);
    }
    const data = Buffer.from(contents);
    mustApply(disk, { op: 'open', path, flags: FLAGS, mode: 0o666 }, now);
    mustApply(disk, { op: 'write', path, handle: FIRST_HANDLE, data, close: true }, now);
  }
  return disk.image();
}
