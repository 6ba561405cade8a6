// The process's side of machine/devices/shared-memory.ts.

import { amended } from '../../machine/amended.ts';
import { digestOf, type Mapped } from '../../machine/devices/shared-memory.ts';
import type { Reply } from '../../machine/disk/calls.ts';
import { fail, succeeded } from './system.ts';
import type { Calls, FileCall, Mapping, System, Volume } from './system.ts';

const MAP_SHARED = 1;

function wordsAt({ memory }: System, { address, agreed }: Mapping): Int32Array {
  return new Int32Array(memory.bytes.buffer, address, agreed.length);
}

/** Finds the words that the process has changed since it last told of any. */
function changesTo(system: System, mapping: Mapping): Mapped {
  const { handle, offset, agreed } = mapping;
  const now = wordsAt(system, mapping);
  const edits: number[] = [];
  for (let index = 0; index < now.length; index++) {
    if (now[index] !== agreed[index]) edits.push(index, (agreed[index] = now[index]));
  }
  if (edits.length > 0) mapping.digest = digestOf(agreed);
  return { handle, offset, length: agreed.length, edits, digest: mapping.digest };
}

export function withMappings(system: System, call: FileCall, disk: Volume): Reply {
  const { mappings } = system;
  if (mappings.length === 0 || (call.op !== 'fcntl' && call.op !== 'mmap')) return disk(call);
  const reply = disk(amended(call, { mapped: mappings.map((one) => changesTo(system, one)) }));
  reply.mapped?.forEach((bytes, index) => {
    if (!bytes) return;
    const mapping = mappings[index];
    system.memory.bytes.set(bytes, mapping.address);
    mapping.agreed.set(wordsAt(system, mapping));
    mapping.digest = digestOf(mapping.agreed);
  });
  return reply;
}

function unmap(system: System, address: number): void {
  system.mappings = system.mappings.filter((mapping) => mapping.address !== address);
}

export const MAPPING_CALLS: Calls = {
  _mmap_js(system, ...args: [number, number, number, number, bigint, number, number]) {
    const [length, , flags, fd, offset, isAllocatedAt, addressAt] = args;
    const { volume, path, handle } = (system.descriptors.get(fd) ?? fail('EBADF')).file;
    if (!(flags & MAP_SHARED) || handle === undefined) return system.refuse('mmap');
    const address = system.allocate(length);
    const agreed = new Int32Array(length / Int32Array.BYTES_PER_ELEMENT);
    const digest = digestOf(agreed);
    system.mappings.push({ handle, offset: Number(offset), address, agreed, digest });
    const reply = volume({ op: 'mmap', path, handle, mapped: [] });
    if ('error' in reply) unmap(system, address);
    succeeded(reply);
    system.memory.setInt(isAllocatedAt, 1);
    system.memory.setInt(addressAt, address);
  },
  _munmap_js: unmap,
};
