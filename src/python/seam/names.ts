// The system calls on names and folders, and those that set a file's size, mode, owner and times.

import { Buffer } from 'node:buffer';
import type { Status } from '../../machine/disk/calls.ts';
import { clockOf } from './chance.ts';
import { fail, type Calls, type System } from './system.ts';
import { act, descriptorOf, pathAt } from './volumes.ts';

export const AT_SYMLINK_NOFOLLOW = 0x100;
const AT_REMOVEDIR = 0x200;
const TIMESPEC_SIZE = 16;

type Target = string | number;

function truncate(system: System, target: Target, length: bigint): void {
  if (length < 0) fail('EINVAL');
  act(system, target, { op: 'truncate', length: Number(length) });
}

function chmod(system: System, target: Target, mode: number): void {
  act(system, target, { op: 'chmod', mode: mode & 0o7777 });
}

function chown(system: System, target: Target, uid: number, gid: number, follow = true): void {
  const given = (id: number): number | undefined => (id === -1 ? undefined : id);
  act(system, target, { op: 'chown', uid: given(uid), gid: given(gid), follow });
}

function chdir(system: System, path: string): void {
  const { kind } = act(system, path, { op: 'stat', follow: true }).result as Status;
  if (kind !== 'folder') fail('ENOTDIR');
  system.folder = act(system, path, { op: 'realpath' }).result as string;
}

export const NAME_CALLS: Calls = {
  __syscall_mkdirat: (system, folder: number, path: number, mode: number) =>
    void act(system, pathAt(system, path, folder), { op: 'mkdir', mode: mode & ~system.umask }),
  __syscall_rmdir: (system, path: number) =>
    void act(system, pathAt(system, path), { op: 'rmdir' }),
  __syscall_unlinkat(system, folder: number, path: number, flags: number) {
    act(system, pathAt(system, path, folder), { op: flags & AT_REMOVEDIR ? 'rmdir' : 'unlink' });
  },
  __syscall_renameat(system, folder: number, path: number, toFolder: number, to: number) {
    act(system, pathAt(system, path, folder), { op: 'rename', to: pathAt(system, to, toFolder) });
  },
  __syscall_symlinkat(system, target: number, folder: number, path: number) {
    const action = { op: 'symlink', target: system.memory.text(target) } as const;
    act(system, pathAt(system, path, folder), action);
  },
  __syscall_readlinkat(system, folder: number, path: number, at: number, room: number) {
    const { result } = act(system, pathAt(system, path, folder), { op: 'readlink' });
    return system.memory.setText(at, result as string, room);
  },
  __syscall_faccessat: (system, folder: number, path: number, mode: number) =>
    void act(system, pathAt(system, path, folder), { op: 'access', mode }),

  __syscall_truncate64: (system, path: number, length: bigint) =>
    truncate(system, pathAt(system, path), length),
  __syscall_ftruncate64: truncate,
  __syscall_chmod: (system, path: number, mode: number) =>
    chmod(system, pathAt(system, path), mode),
  __syscall_fchmod: chmod,
  __syscall_fchmodat2(system, folder: number, path: number, mode: number, flags: number) {
    if (flags & AT_SYMLINK_NOFOLLOW) system.refuse('os.chmod with follow_symlinks=False');
    chmod(system, pathAt(system, path, folder), mode);
  },
  __syscall_fchown32: chown,
  __syscall_fchownat(system, at: number, path: number, uid: number, gid: number, flags: number) {
    chown(system, pathAt(system, path, at), uid, gid, !(flags & AT_SYMLINK_NOFOLLOW));
  },
  __syscall_utimensat(system, folder: number, path: number, times: number, flags: number) {
    const { memory } = system;
    const [atimeMs, mtimeMs] = [times, times + TIMESPEC_SIZE].map((at) =>
      times ? memory.long(at) * 1000 + memory.int(at + 8) / 1e6 : clockOf(system),
    );
    const target = path ? pathAt(system, path, folder) : folder;
    act(system, target, { op: 'utimes', atimeMs, mtimeMs, follow: !(flags & AT_SYMLINK_NOFOLLOW) });
  },

  __syscall_chdir: (system, path: number) => chdir(system, pathAt(system, path)),
  __syscall_fchdir: (system, fd: number) => chdir(system, descriptorOf(system, fd).file.path),
  __syscall_getcwd({ memory, folder }, at: number, room: number) {
    if (Buffer.byteLength(folder) >= room) fail('ERANGE');
    return memory.setText(at, `${folder}\0`, room);
  },
  __syscall_umask_js(system, mask: number) {
    const before = system.umask;
    system.umask = mask & 0o777;
    return before;
  },
};
