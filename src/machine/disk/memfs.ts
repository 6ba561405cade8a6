// What the disk takes from memfs. The classes behind a Volume are not exported by name.

import { fs, vol } from 'memfs';
import type { Volume } from 'memfs';

export type Superblock = Volume['_core'];
/** One name in one folder. */
export type Link = Superblock['root'];
export type OpenFile = Superblock['fds'][number];

export const Superblock = vol._core.constructor as new (options: object) => Superblock;
export const Node = vol._core.root.node.constructor as new (
  ...args: [ino: number, mode: number, uid: number, gid: number]
) => Link['node'];

export const { constants } = fs;
