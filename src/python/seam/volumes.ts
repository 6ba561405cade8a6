// Sends each call on a file to the machine's disk, to the library or to a device.

import { amended } from '../../machine/amended.ts';
import { WORKING_FOLDER } from '../../machine/disk/calls.ts';
import type { Reply, Success } from '../../machine/disk/calls.ts';
import { askAndWait, fillRandomly } from './chance.ts';
import { withMappings } from './mappings.ts';
import { fail, isDoing, succeeded } from './system.ts';
import type { Descriptor, FileCall, System, Volume } from './system.ts';

/** All that is the interpreter's own has a path that starts so. */
export const LIBRARY = '/lib/python3';
export const STREAMS = ['/dev/stdin', '/dev/stdout', '/dev/stderr'];
const DEVICES = [...STREAMS, '/dev/null', '/dev/urandom', '/dev/random'];
/** To show the line of a syntax error, CPython opens even these names of code that has no file. */
const NO_FILES = ['<string>', '<unknown>'];

export const AT_FDCWD = -100;
const [PIPE_MODE, DEVICE_MODE] = [0o010600, 0o020666];

/** As in `<function save at 0x12ab3c8>`. It differs each time that a process is run again. */
const ADDRESS = /(?<= at )0x[0-9a-f]{6,8}(?=[>,;])/g;

export function withoutAddresses(text: string): string {
  return text.replace(ADDRESS, '0x7f0000000000');
}

function deviceAt(system: System, path: string): Volume {
  if (!DEVICES.includes(path)) system.refuse(path);
  let input: Uint8Array | undefined;
  const stream = ({ '/dev/stdout': 'stdout', '/dev/stderr': 'stderr' } as const)[path];
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  return (call): Reply => {
    switch (call.op) {
      case 'read': {
        input ??= new TextEncoder().encode(path === STREAMS[0] ? system.identity.stdin : '');
        const { position = 0, length = input.length } = call;
        const result = path.endsWith('random')
          ? fillRandomly(system, new Uint8Array(length))
          : input.subarray(position, position + length);
        return { result, changed: [] };
      }
      case 'write': {
        decoder ??= new TextDecoder('utf-8', { ignoreBOM: true });
        const text = stream && withoutAddresses(decoder.decode(call.data, { stream: true }));
        if (text) system.ask({ kind: 'print', stream, text });
        return { bytes: call.data.length, changed: [] };
      }
      case 'stat': {
        const mode = STREAMS.includes(path) ? PIPE_MODE : DEVICE_MODE;
        return { result: { kind: 'file', mode, size: 0, nlink: 1 }, changed: [] };
      }
      case 'realpath':
        return { result: path, changed: [] };
      default:
        return ['open', 'close', 'access', 'flock', 'fcntl'].includes(call.op)
          ? { changed: [] }
          : { error: 'EINVAL' };
    }
  };
}

export function volumeOf(system: System, path: string): Volume {
  const isImported = path.startsWith(LIBRARY) || isDoing(system, 'importing');
  if (isImported || NO_FILES.includes(path)) return system.library;
  if (path.startsWith('/dev/')) return deviceAt(system, path);
  return (call) =>
    withMappings(system, call, (call) => askAndWait(system, { kind: 'sync', call }) as Reply);
}

export function descriptorOf(system: System, fd: number): Descriptor {
  return system.descriptors.get(fd) ?? fail('EBADF');
}

/** The path as the machine takes it, which knows only one working folder. */
export function resolved(system: System, path: string, folderFd = AT_FDCWD): string {
  if (path === '' || path.startsWith('/')) return path;
  const folder = folderFd === AT_FDCWD ? system.folder : descriptorOf(system, folderFd).file.path;
  return folder === WORKING_FOLDER ? path : `${folder.replace(/\/$/, '')}/${path}`;
}

export function pathAt(system: System, pointer: number, folderFd = AT_FDCWD): string {
  return resolved(system, system.memory.text(pointer), folderFd);
}

/** A call without what it acts on. */
export type Action<Call = FileCall> = Call extends FileCall ? Omit<Call, 'path' | 'handle'> : never;

/** Makes a call on a path or on a descriptor. */
export function act(system: System, target: string | number, action: Action): Success {
  if (typeof target === 'string') {
    return succeeded(volumeOf(system, target)(amended(action, { path: target }) as FileCall));
  }
  const { volume, path, handle } = descriptorOf(system, target).file;
  return succeeded(volume(amended(action, { path, handle }) as FileCall));
}
