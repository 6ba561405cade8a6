// What Python imports from. It is no part of the simulated disk, so reading it makes no move.

import { posix } from 'node:path';
import { WORKING_FOLDER, type Reply } from '../machine/disk/calls.ts';
import { OPEN_FLAGS } from '../machine/disk/flags.ts';
import type { Files } from './files.ts';
import type { Volume } from './seam/system.ts';

export const SITE_PACKAGES = '/lib/python3.14/site-packages';

const WRITING = OPEN_FLAGS.O_WRONLY | OPEN_FLAGS.O_RDWR | OPEN_FLAGS.O_CREAT;

/** Where a file of the program seems to lie. One above the working folder keeps its `..`. */
export function locationOf(path: string): string {
  return path === '.' ? WORKING_FOLDER : `${WORKING_FOLDER}/${path}`;
}

/** The other way round. */
export function pathOf(location: string): string {
  const isInside = `${location}/`.startsWith(`${WORKING_FOLDER}/`);
  const path = isInside ? `.${location.slice(WORKING_FOLDER.length)}` : location;
  return path.startsWith('/') ? posix.relative(WORKING_FOLDER, path) : posix.join(path, '.');
}

export function remembered<Value>(find: (key: string) => Value): (key: string) => Value {
  const known = new Map<string, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, find(key));
    return known.get(key)!;
  };
}

/** Files that can be read and never change. `place` says whose a path is, and its path there. */
export function readOnly(place: (location: string) => [Files, string]): Volume {
  const listingAt = remembered((location) => {
    const [files, path] = place(location);
    return files.list(path);
  });
  const bytesAt = remembered((location) => {
    const [files, path] = place(location);
    const content = files.read(path);
    return typeof content === 'string' ? new TextEncoder().encode(content) : content;
  });

  return (call): Reply => {
    const listing = listingAt(call.path);
    const bytes = listing ? undefined : bytesAt(call.path);
    if (call.op === 'open' && call.flags & WRITING) return { error: 'EROFS' };
    if (!listing && !bytes) return { error: 'ENOENT' };
    switch (call.op) {
      case 'open':
      case 'close':
      case 'access':
        return { changed: [] };
      case 'stat': {
        const [kind, mode] = bytes ? (['file', 0o444] as const) : (['folder', 0o555] as const);
        return { result: { kind, mode, size: bytes?.length ?? 0, nlink: 1 }, changed: [] };
      }
      case 'read': {
        const { position = 0, length = Infinity } = call;
        const result = bytes?.subarray(position, position + length);
        return result ? { result, changed: [] } : { error: 'EISDIR' };
      }
      case 'readdir':
        return listing ? { result: listing, changed: [] } : { error: 'ENOTDIR' };
      case 'readlink':
        return { error: 'EINVAL' };
      default:
        return { error: 'EROFS' };
    }
  };
}
