// What someone who looks at the contents of a disk depends on, as if they had made calls for it.

import { posix } from 'node:path';
import { fileResource, type Footprint } from '../../trace/footprint.ts';
import { Account, listResource } from './account.ts';
import { shownPath } from './entries.ts';
import { Failed } from './errors.ts';
import { locate, pathsOf, ROOT_PATH, subtree } from './paths.ts';
import { inodeAt, ROOT, type State } from './state.ts';

/** Paths are as in an outcome. Without any, all is looked at. */
export function footprintOfListing(state: State, paths?: string[]): Footprint {
  if (!paths) {
    const all = subtree(state, ROOT_PATH, inodeAt(state, ROOT));
    return {
      reads: all.map(([, { kind, ino }]) =>
        kind === 'folder' ? listResource(ino) : fileResource(ino),
      ),
    };
  }
  const account = new Account();
  for (const path of paths) {
    try {
      const { inode } = locate(
        { ...state, account },
        posix.join(state.lower?.cwd ?? '.', path),
        'keep',
      );
      if (inode) account.note('reads', fileResource(inode.ino));
    } catch (thrown) {
      if (!(thrown instanceof Failed)) throw thrown;
    }
  }
  return account.footprint;
}

/** The paths of this file, as an outcome has them, if it has the bytes with this digest. */
export function pathsHolding(state: State, ino: number, digest: string): string[] {
  const file = state.inodes.get(ino);
  if (file?.kind !== 'file' || state.cache.digest(ino, file.bytes).key() !== digest) return [];
  return pathsOf(state, file).map((path) => shownPath(state, path));
}
