// The board's folder: the names in it, and how to make them last.

import { randomBytes } from 'node:crypto';
import { mkdir, open } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { hasCode } from './errors.ts';

export function boardFile(dir: string): string {
  return join(dir, 'tasks.json');
}

export function temporaryFile(dir: string): string {
  return join(dir, `.tasks-${randomBytes(4).toString('hex')}.tmp`);
}

export function isTemporary(name: string): boolean {
  return /^\.tasks-[0-9a-f]{8}\.tmp$/.test(name);
}

/** A new name survives a power cut only once its folder is synced. */
export async function syncFolder(dir: string): Promise<void> {
  if (process.platform === 'win32') return; // Windows refuses.
  const folder = await open(dir, 'r');
  try {
    await folder.sync();
  } finally {
    await folder.close();
  }
}

/**
 * Syncs every parent, also if `dir` was there: whoever made it may
 * have been the lock, or a process that died before it could sync.
 */
export async function makeFolder(dir: string): Promise<void> {
  await mkdir(dir, { recursive: true });
  for (let at = dir; at !== dirname(at); at = dirname(at)) {
    try {
      await syncFolder(dirname(at));
    } catch (error) {
      // Someone else's folder, or a read-only disk: nothing new there.
      if (hasCode(error, 'EACCES', 'EPERM', 'EINVAL', 'EROFS')) return;
      throw error;
    }
  }
}
