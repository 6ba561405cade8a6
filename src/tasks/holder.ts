// Who holds a lock: a name from which others can tell if it died.

import { randomBytes } from 'node:crypto';
import { readlink } from 'node:fs/promises';
import { hostname } from 'node:os';
import { hasCode } from './errors.ts';

/** PID-TOKEN@PLACE. A process id means something in one place only. */
const HOLDER = /^(\d+)-[0-9a-f]+@(.+)$/;

/** The token tells apart two calls in one process. */
export async function newHolder(): Promise<string> {
  const token = randomBytes(4).toString('hex');
  const host = encodeURIComponent(hostname());
  return `${process.pid}-${token}@${host}${await namespace()}`;
}

/** Containers can share a host name and not see each other's ids. */
async function namespace(): Promise<string> {
  try {
    const link = await readlink('/proc/self/ns/pid');
    return `+${link.replace(/\D/g, '')}`;
  } catch {
    return ''; // Only Linux has this link.
  }
}

/** True only when it is certain. When in doubt, a holder lives. */
export function isDead(holder: string, me: string): boolean {
  const [, pid, place] = HOLDER.exec(holder) ?? [];
  if (place === undefined || !me.endsWith(`@${place}`)) return false;
  try {
    process.kill(Number(pid), 0); // Signal 0 only asks.
    return false;
  } catch (error) {
    return hasCode(error, 'ESRCH');
  }
}

export function describeHolder(holder: string): string {
  const [, pid, place] = HOLDER.exec(holder) ?? [];
  if (place === undefined) return `"${holder}"`;
  return `process ${pid} on ${place.replace('+', ' in namespace ')}`;
}
