// The system calls that open, read, write, sync and close.

import { Buffer } from 'node:buffer';
import type { Listing, Status } from '../../machine/disk/calls.ts';
import { OPEN_FLAGS } from '../../machine/disk/flags.ts';
import { fail, isDoing, succeeded } from './system.ts';
import type { Calls, Descriptor, OpenFile, System } from './system.ts';
import { act, descriptorOf, pathAt, STREAMS, volumeOf } from './volumes.ts';

const { O_WRONLY, O_CREAT, O_APPEND } = OPEN_FLAGS;
const [O_LARGEFILE, O_CLOEXEC, O_TMPFILE] = [0o100000, 0o2000000, 0o20000000];
const [SEEK_SET, SEEK_CUR, SEEK_END] = [0, 1, 2];
const REGULAR_FILE = 4;
/** `struct dirent`. */
const ENTRY = { size: 280, length: 16, type: 18, name: 19 };
const ENTRY_TYPES: Record<string, number> = { folder: 4, file: 8, link: 10 };

function add(system: System, descriptor: Descriptor, lowest = 0): number {
  let fd = lowest;
  while (system.descriptors.has(fd)) fd++;
  system.descriptors.set(fd, descriptor);
  return fd;
}

export function openStreams(system: System): void {
  for (const path of STREAMS) {
    const flags = path === STREAMS[0] ? 0 : O_WRONLY;
    const file = { path, flags, volume: volumeOf(system, path), position: 0 };
    add(system, { file, closesOnExec: false });
  }
}

function entriesOf({ volume, path, handle }: OpenFile): OpenFile['entries'] {
  return (succeeded(volume({ op: 'readdir', path, handle, raw: true })).result as Listing).values();
}

function open(system: System, path: string, given: number, mode: number): number {
  if (given & O_TMPFILE) fail('EISDIR');
  const flags = given & ~(O_CLOEXEC | O_LARGEFILE);
  const file: OpenFile = { path, flags, volume: volumeOf(system, path), position: 0 };
  const closesOnExec = (given & O_CLOEXEC) !== 0;
  if (isDoing(system, 'listing')) {
    const entries = entriesOf(file);
    return add(system, {
      file: { ...file, entries, volume: () => ({ changed: [] }) },
      closesOnExec,
    });
  }
  const fileOnly = isDoing(system, 'opening') || undefined;
  const reply = file.volume({ op: 'open', path, flags, mode: mode & ~system.umask, fileOnly });
  file.handle = succeeded(reply).result as number | undefined;
  return add(system, { file, closesOnExec });
}

function close(system: System, fd: number): void {
  const { file } = descriptorOf(system, fd);
  const sharers = [...system.descriptors.values()].filter((other) => other.file === file);
  try {
    if (sharers.length === 1) {
      system.inodes.delete(file.handle!);
      act(system, fd, { op: 'close' });
    } else if (system.hasLockedRanges) {
      // Closing any descriptor of a file drops the process's locks on its ranges.
      act(system, fd, { op: 'fcntl', type: 'none', start: 0, length: 0, wait: false });
    }
  } finally {
    system.descriptors.delete(fd);
  }
}

export function duplicate(system: System, fd: number, closesOnExec: boolean, lowest = 0): number {
  return add(system, { file: descriptorOf(system, fd).file, closesOnExec }, lowest);
}

/** Where a `whence` counts from. */
export function originOf(system: System, fd: number, whence: number): number {
  const { file } = descriptorOf(system, fd);
  if (whence === SEEK_SET) return 0;
  if (whence === SEEK_CUR) return (file.position ??= originOf(system, fd, SEEK_END));
  if (whence !== SEEK_END) fail('EINVAL');
  return (act(system, fd, { op: 'stat', follow: true }).result as Status).size;
}

function seek(system: System, fd: number, offset: number, whence: number): number {
  const { file } = descriptorOf(system, fd);
  if (STREAMS.includes(file.path)) fail('ESPIPE');
  // Each layer of `open` asks for the position, which for a plain append would be a needless move.
  if (isDoing(system, 'appending') && file.volume !== system.library) {
    file.position = undefined;
    return 0;
  }
  const position = originOf(system, fd, whence) + offset;
  if (position < 0) fail('EINVAL');
  file.entries = undefined;
  return (file.position = position);
}

/** The buffers of an array of `struct iovec`. */
function buffersAt({ memory }: System, at: number, count: number): Uint8Array[] {
  return Array.from({ length: count }, (_, index) =>
    memory.span(memory.int(at + 8 * index), memory.int(at + 8 * index + 4)),
  );
}

function readAt(system: System, fd: number, position: number, length?: number): Uint8Array {
  if (position < 0) fail('EINVAL');
  return act(system, fd, { op: 'read', position, length }).result as Uint8Array;
}

function readOn(system: System, fd: number, length: number): Uint8Array {
  const { file } = descriptorOf(system, fd);
  const position = originOf(system, fd, SEEK_CUR);
  let data: Uint8Array;
  if (isDoing(system, 'readingAll')) {
    const rest = file.rest ?? readAt(system, fd, position);
    data = rest.subarray(0, length);
    file.rest = data.length > 0 ? rest.subarray(length) : undefined;
  } else data = readAt(system, fd, position, length);
  file.position = position + data.length;
  return data;
}

function read(system: System, fd: number, vector: number, count: number, at?: number): number {
  const room = buffersAt(system, vector, count).reduce((sum, { length }) => sum + length, 0);
  const data = at === undefined ? readOn(system, fd, room) : readAt(system, fd, at, room);
  let rest = data;
  for (const buffer of buffersAt(system, vector, count)) {
    buffer.set(rest.subarray(0, buffer.length));
    rest = rest.subarray(buffer.length);
  }
  return data.length;
}

function write(system: System, fd: number, vector: number, count: number, at?: number): number {
  const { file } = descriptorOf(system, fd);
  const data = new Uint8Array(Buffer.concat(buffersAt(system, vector, count)));
  const position = at ?? file.position ?? 0;
  if (position < 0) fail('EINVAL');
  const bytes = act(system, fd, { op: 'write', data, position }).bytes!;
  if (at === undefined) file.position = file.flags & O_APPEND ? undefined : position + bytes;
  return bytes;
}

function list(system: System, fd: number, at: number, room: number): number {
  const { memory } = system;
  const { file } = descriptorOf(system, fd);
  const entries = (file.entries ??= entriesOf(file))!;
  let used = 0;
  for (; used + ENTRY.size <= room; used += ENTRY.size) {
    const { done, value } = entries.next();
    if (done) break;
    const entry = at + used;
    memory.span(entry, ENTRY.size).fill(0);
    memory.view.setUint16(entry + ENTRY.length, ENTRY.size, true);
    memory.bytes[entry + ENTRY.type] = ENTRY_TYPES[value[1]];
    memory.setText(entry + ENTRY.name, value[0], ENTRY.size - ENTRY.name - 1);
  }
  return used;
}

export const DESCRIPTOR_CALLS: Calls = {
  __syscall_openat(system, folder: number, path: number, flags: number, more: number) {
    const mode = flags & O_CREAT ? system.memory.int(more) : 0;
    return open(system, pathAt(system, path, folder), flags, mode);
  },
  __syscall_dup: (system, fd: number) => duplicate(system, fd, false),
  __syscall_dup3(system, fd: number, to: number, flags: number) {
    descriptorOf(system, fd);
    if (to < 0) fail('EBADF');
    if (fd === to) fail('EINVAL');
    if (system.descriptors.has(to)) close(system, to);
    return duplicate(system, fd, (flags & O_CLOEXEC) !== 0, to);
  },
  __syscall_getdents64: list,
  __syscall_fdatasync: (system, fd: number) => void act(system, fd, { op: 'fsync' }),
  __syscall_fadvise64: (system, fd: number) => void descriptorOf(system, fd),
  __syscall_ioctl: (system, fd: number) => descriptorOf(system, fd) && fail('ENOTTY'),
  fd_sync: (system, fd: number) => void act(system, fd, { op: 'fsync' }),
  fd_close: close,
  fd_read: (system, fd: number, vector: number, count: number, result: number) =>
    system.memory.setInt(result, read(system, fd, vector, count)),
  fd_pread: (system, fd: number, vector: number, count: number, at: bigint, result: number) =>
    system.memory.setInt(result, read(system, fd, vector, count, Number(at))),
  fd_write: (system, fd: number, vector: number, count: number, result: number) =>
    system.memory.setInt(result, write(system, fd, vector, count)),
  fd_pwrite: (system, fd: number, vector: number, count: number, at: bigint, result: number) =>
    system.memory.setInt(result, write(system, fd, vector, count, Number(at))),
  fd_seek: (system, fd: number, offset: bigint, whence: number, result: number) =>
    system.memory.setLong(result, seek(system, fd, Number(offset), whence)),
  /** `isatty` asks this. Nothing is a terminal. */
  fd_fdstat_get(system, fd: number, result: number) {
    descriptorOf(system, fd);
    system.memory.bytes[result] = REGULAR_FILE;
  },
};
