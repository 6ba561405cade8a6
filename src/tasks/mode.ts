// Who may read and write a file. A file that replaces it keeps that.

import { type FileHandle, stat } from 'node:fs/promises';
import { hasCode } from './errors.ts';

/** Nothing if there is no such file. */
export async function modeOf(
  path: string,
): Promise<number | undefined> {
  try {
    return (await stat(path)).mode & 0o777;
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return undefined;
    throw error;
  }
}

/** Opening a file with a mode is not enough: the umask trims it. */
export async function keepMode(
  file: FileHandle,
  mode: number | undefined,
): Promise<void> {
  if (mode === undefined) return;
  try {
    await file.chmod(mode);
  } catch (error) {
    // Some disks, such as a USB stick's, have no modes.
    if (!hasCode(error, 'EPERM', 'ENOTSUP')) throw error;
  }
}
