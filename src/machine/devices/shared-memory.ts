// Memory that processes share by mapping a file, as SQLite's WAL mode does. It is never written
// back to the file, and goes with the last process that has it.
//
// A process works on its own copy. Each of its calls on a lock carries what it has changed, and the
// reply brings what others have. That is exact for programs that guard the memory by those locks.

import { FAULTS } from '../../trace/faults.ts';
import type { Footprint } from '../../trace/footprint.ts';
import { amended } from '../amended.ts';
import { Digest } from '../disk/digest.ts';
import type { Caller, Device, Effect } from './device.ts';

/** One mapping of a process. */
export interface Mapped {
  handle: number;
  offset: number;
  /** In words of four bytes. */
  length: number;
  /** Pairs of a word's index and its new value. */
  edits: number[];
  /** Of the process's copy, with those edits. */
  digest: string;
}

export interface MapCall {
  op: 'mmap';
  path: string;
  handle: number;
  mapped: Mapped[];
}

interface Region {
  ino: number;
  offset: number;
  bytes: Uint8Array;
  digest: string;
  processes: number[];
}

interface SharedMemory extends Device<MapCall> {
  state: readonly Region[];
}

export function digestOf(words: Int32Array): string {
  const digest = new Digest();
  for (let index = 0; index < words.length; index++) {
    if (words[index] !== 0) digest.word(index).word(words[index]);
  }
  return digest.toString();
}

function edited(region: Region, edits: number[]): Region {
  if (edits.length === 0) return region;
  const bytes = region.bytes.slice();
  const words = new Int32Array(bytes.buffer);
  for (let at = 0; at < edits.length; at += 2) words[edits[at]] = edits[at + 1];
  return amended(region, { bytes, digest: digestOf(words) });
}

function regionAt(ino: number, { offset, length }: Mapped): Region {
  const words = new Int32Array(length);
  const bytes = new Uint8Array(words.buffer);
  return { ino, offset, bytes, digest: digestOf(words), processes: [] };
}

function exchange(
  device: SharedMemory,
  { disk, process }: Caller,
  mapped: Mapped[],
  effect: Effect,
): Effect {
  const { reads = [], writes = [] } = effect.footprint;
  const footprint = amended(effect.footprint, { reads: [...reads], writes: [...writes] });
  const copies = mapped.map((mapping) => {
    const { ino } = disk.current().openFile(process, mapping.handle)!;
    const before = device.state.find((one) => one.ino === ino && one.offset === mapping.offset);
    let region = edited(before ?? regionAt(ino, mapping), mapping.edits);
    if (!region.processes.includes(process)) {
      region = amended(region, { processes: [...region.processes, process].sort() });
    }
    footprint[region === before ? 'reads' : 'writes'].push(`memory ${ino}`);
    if (region !== before) {
      const regions = [...device.state.filter((other) => other !== before), region];
      device.state = regions.sort((a, b) => a.ino - b.ino || a.offset - b.offset);
    }
    return region.digest === mapping.digest ? undefined : region.bytes;
  });
  const reply = copies.some(Boolean) ? amended(effect.reply, { mapped: copies }) : effect.reply;
  return amended(effect, { reply, footprint });
}

function unmap(device: SharedMemory, process: number, ino?: number): Footprint | undefined {
  const left = device.state.filter(
    (region) => region.processes.includes(process) && region.ino === (ino ?? region.ino),
  );
  if (left.length === 0) return undefined;
  device.state = device.state.flatMap((region) => {
    if (!left.includes(region)) return region;
    const processes = region.processes.filter((other) => other !== process);
    return processes.length > 0 ? { ...region, processes } : [];
  });
  return { writes: left.map((region) => `memory ${region.ino}`) };
}

export function createSharedMemory(): Device<MapCall> {
  const device: SharedMemory = {
    ops: ['mmap'],
    state: [],
    perform: (_caller, _call, fault) => ({
      reply: fault?.kind === 'error' ? { error: fault.code } : { changed: [] },
      footprint: {},
    }),
    faultsOf: () => ({ faults: FAULTS.error.usual }),
    accompany(caller, call, effect) {
      const { mapped } = call as Partial<MapCall>;
      return mapped ? exchange(this, caller, mapped, effect) : effect;
    },
    hear(process, { closed }) {
      return closed && unmap(this, process, closed.ino);
    },
    release(process) {
      return unmap(this, process);
    },
  };
  return device;
}
