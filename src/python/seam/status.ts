// The system calls that ask about a file or the disk.

import type { Results, Status } from '../../machine/disk/calls.ts';
import { AT_SYMLINK_NOFOLLOW } from './names.ts';
import { CELLS, isDoing, type Calls, type System } from './system.ts';
import { act, descriptorOf, pathAt } from './volumes.ts';

const TYPE_BITS = { file: 0o100000, folder: 0o040000, link: 0o120000 };
const TYPE_MASK = 0o170000;
const [BLOCK, SECTOR, LONGEST_NAME] = [4096, 512, 255];
/** `struct stat` and `struct statfs`. */
const STAT = { size: 96, length: 24, blockSize: 32, blocks: 36, ino: 88 };
const STAT_TIMES = { atimeMs: 40, mtimeMs: 56, ctimeMs: 72 };
const STATFS = { size: 88, blockSize: 4, blocks: 8, free: 16, available: 24, name: 56, unit: 60 };

function nextStandIn({ memory, cells }: System): number {
  memory.setInt(cells + CELLS.inodes, memory.int(cells + CELLS.inodes) + 1);
  return memory.int(cells + CELLS.inodes);
}

/** SQLite only asks whether a file is one that it has open, which no search needs to vary. */
function standInFor(system: System, { openAs = [] }: Status): number {
  const known = openAs.map((handle) => system.inodes.get(handle)).find(Boolean);
  const ino = known ?? nextStandIn(system);
  for (const handle of openAs) system.inodes.set(handle, ino);
  return ino;
}

function writeStatus(system: System, at: number, status: Status): void {
  const { memory } = system;
  const { kind, mode, nlink, uid = 0, gid = 0, size, times } = status;
  memory.span(at, STAT.size).fill(0);
  const typed = mode & TYPE_MASK ? mode : mode | TYPE_BITS[kind];
  [1, typed, nlink, uid, gid].forEach((value, index) => memory.setInt(at + 4 * index, value));
  memory.setLong(at + STAT.length, size);
  memory.setInt(at + STAT.blockSize, BLOCK);
  memory.setInt(at + STAT.blocks, (Math.ceil(size / BLOCK) * BLOCK) / SECTOR);
  memory.setLong(at + STAT.ino, status.ino ?? standInFor(system, status));
  for (const [name, offset] of Object.entries(STAT_TIMES)) {
    const milliseconds = times?.[name as keyof typeof STAT_TIMES] ?? 0;
    const seconds = Math.floor(milliseconds / 1000);
    memory.setLong(at + offset, seconds);
    memory.setInt(at + offset + 8, Math.floor((milliseconds - seconds * 1000) * 1000 + 0.5) * 1000);
  }
}

function stat(system: System, target: string | number, at: number, follow = true): void {
  const { result } = act(system, target, { op: 'stat', follow, inspect: true, forStats: true });
  system.watch ??= (result as Status).watch;
  writeStatus(system, at, result as Status);
}

function statfs(system: System, target: string | number, at: number): void {
  const { memory } = system;
  const { total, free } = act(system, target, { op: 'statfs' }).result as Results['statfs'];
  memory.span(at, STATFS.size).fill(0);
  for (const field of [STATFS.blockSize, STATFS.unit]) memory.setInt(at + field, BLOCK);
  memory.setLong(at + STATFS.blocks, Math.floor(total / BLOCK));
  for (const field of [STATFS.free, STATFS.available]) {
    memory.setLong(at + field, Math.floor(free / BLOCK));
  }
  memory.setInt(at + STATFS.name, LONGEST_NAME);
}

export const STATUS_CALLS: Calls = {
  __syscall_stat64: (system, path: number, at: number) => stat(system, pathAt(system, path), at),
  __syscall_lstat64: (system, path: number, at: number) =>
    stat(system, pathAt(system, path), at, false),
  __syscall_newfstatat: (system, folder: number, path: number, at: number, flags: number) =>
    stat(system, pathAt(system, path, folder), at, !(flags & AT_SYMLINK_NOFOLLOW)),
  __syscall_fstat64(system, fd: number, at: number) {
    // `open` only wants to know that it is no folder, which the disk has just made sure of.
    if (isDoing(system, 'opening') && descriptorOf(system, fd).file.handle !== undefined) {
      writeStatus(system, at, { kind: 'file', mode: 0, nlink: 1, size: 0, ino: 0 });
    } else stat(system, fd, at);
  },
  __syscall_statfs64: (system, path: number, _size: number, at: number) =>
    statfs(system, pathAt(system, path), at),
  __syscall_fstatfs64: (system, fd: number, _size: number, at: number) => statfs(system, fd, at),
};
