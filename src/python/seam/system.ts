// What a kernel would keep for one Python process, and how a system call fails.

import { posix } from 'node:path';
import type { SpawnCall } from '../../machine/devices/children.ts';
import { WORKING_FOLDER, type Reply, type Status, type Success } from '../../machine/disk/calls.ts';
import type { Answer, Identity, MachineCall, Request } from '../../machine/protocol.ts';
import type { Memory } from './memory.ts';

export type FileCall = Exclude<MachineCall, SpawnCall>;

/** A tree of files. The machine's disk is one, and only its calls are moves. */
export type Volume = (call: FileCall) => Reply;

/** What `dup` shares. */
export interface OpenFile {
  path: string;
  flags: number;
  volume: Volume;
  /** The disk's number for it. Other volumes go by the path. */
  handle?: number;
  /** Unknown after an append, which leaves it at the end of the file. */
  position: number | undefined;
  /** What has been read ahead: the rest of the file, or of the folder. */
  rest?: Uint8Array;
  entries?: Iterator<[name: string, kind: string]>;
}

export interface Descriptor {
  file: OpenFile;
  closesOnExec: boolean;
}

/** A shared mapping, and what it held when it last agreed with the file. */
export interface Mapping {
  handle: number;
  offset: number;
  address: number;
  agreed: Int32Array;
  digest: string;
}

/** The process as the runner sees it. Both ways to end it unwind the interpreter. */
export interface Host {
  identity: Identity;
  /** The interpreter's own files and installed packages, and the program's modules. */
  library: Volume;
  ask(request: Request): Answer;
  /** Takes a message of the bridge. */
  receive(system: System, kind: string, args: never[], data: Uint8Array): unknown;
  refuse(what: string): never;
  stopAtLimit(message: string): never;
  beat(): void;
}

export interface System extends Host {
  memory: Memory;
  /** The address of the numbers that it shares with the bridge. */
  cells: number;
  allocate(size: number): number;
  descriptors: Map<number, Descriptor>;
  mappings: Mapping[];
  folder: string;
  umask: number;
  random?: () => number;
  hasLockedRanges?: boolean;
  /** By handle: what stands for the number of its inode while a search withholds that. */
  inodes: Map<number, number>;
  /** Present once a search has withheld a file's times. */
  watch?: Status['watch'];
}

export function createSystem(
  host: Host,
  parts: Pick<System, 'memory' | 'cells' | 'allocate'>,
): System {
  return {
    ...host,
    ...parts,
    descriptors: new Map(),
    mappings: [],
    folder: posix.join(WORKING_FOLDER, host.identity.cwd ?? '.'),
    umask: 0o022,
    inodes: new Map(),
  };
}

/** Offsets from `cells`, as in bridge/line.py. `inodes` counts the stand-ins for inode numbers. */
export const CELLS = { steps: 0, activity: 4, hasDrawn: 8, inodes: 12, size: 16 };

/**
 * What the bridge says that Python is in the middle of, as in bridge/line.py. Several system calls
 * then make one move, as they do in JavaScript, or none.
 */
const ACTIVITIES = { opening: 1, appending: 2, readingAll: 4, listing: 8, importing: 16 };

export function isDoing({ memory, cells }: System, activity: keyof typeof ACTIVITIES): boolean {
  return (memory.int(cells + CELLS.activity) & ACTIVITIES[activity]) !== 0;
}

/** WebAssembly's C library numbers these from 1. bridge/errors.py shows Python those of Linux. */
const CODES = `E2BIG EACCES EADDRINUSE EADDRNOTAVAIL EAFNOSUPPORT EAGAIN EALREADY EBADF EBADMSG
  EBUSY ECANCELED ECHILD ECONNABORTED ECONNREFUSED ECONNRESET EDEADLK EDESTADDRREQ EDOM EDQUOT
  EEXIST EFAULT EFBIG EHOSTUNREACH EIDRM EILSEQ EINPROGRESS EINTR EINVAL EIO EISCONN EISDIR ELOOP
  EMFILE EMLINK EMSGSIZE EMULTIHOP ENAMETOOLONG ENETDOWN ENETRESET ENETUNREACH ENFILE ENOBUFS
  ENODEV ENOENT ENOEXEC ENOLCK ENOLINK ENOMEM ENOMSG ENOPROTOOPT ENOSPC ENOSYS ENOTCONN ENOTDIR
  ENOTEMPTY ENOTRECOVERABLE ENOTSOCK ENOTSUP ENOTTY ENXIO EOVERFLOW EOWNERDEAD EPERM EPIPE EPROTO
  EPROTONOSUPPORT EPROTOTYPE ERANGE EROFS ESPIPE ESRCH ESTALE ETIMEDOUT ETXTBSY EXDEV`.split(/\s+/);

/** Thrown inside a system call and caught at its edge. */
export class Errno {
  readonly number: number;

  constructor(code: string) {
    this.number = CODES.indexOf(code) + 1;
  }
}

export function fail(code: string): never {
  throw new Errno(code);
}

export function succeeded(reply: Reply): Success {
  return 'error' in reply ? fail(reply.error) : reply;
}

/** Imports of the interpreter, by name. One that gives nothing gives 0. */
export type Calls = Record<string, (system: System, ...args: never[]) => unknown>;
