// A file's or a buffer's bytes, with what is synced, only cached, or taken by a power cut.

import type { ByteRange, DiskEntry } from '../trace/values.ts';
import type { Content } from './panels.ts';

export type ByteState = 'memory' | 'synced' | 'cached' | 'dropped' | 'lost';

export interface Bytes {
  data: Uint8Array;
  /** Past the data's end where a power cut has shortened the file. */
  length: number;
  /** Of a buffer that was not read whole. */
  omitted: number;
  /** The state of all bytes outside the marks. */
  rest: ByteState;
  marks: { state: ByteState; range: ByteRange }[];
}

export interface ByteCell {
  /** Absent past the file's end. */
  value?: number;
  state: ByteState;
}

const encoded = new WeakMap<DiskEntry, Uint8Array>();

export function bytesOfFile(file: DiskEntry): Bytes {
  const data = file.bytes ?? encoded.get(file) ?? new TextEncoder().encode(file.text);
  encoded.set(file, data);
  const mark = (state: ByteState, ranges: ByteRange[] = []): Bytes['marks'] =>
    ranges.map((range) => ({ state, range }));
  const marks = [
    ...mark('lost', file.lost?.ranges),
    ...mark('dropped', file.unsynced?.dropped),
    ...mark('cached', file.unsynced?.ranges),
  ];
  const length = Math.max(data.length, file.lost?.sizeBefore ?? 0);
  return { data, length, omitted: 0, rest: 'synced', marks };
}

export function fileOf(content?: Content): DiskEntry | undefined {
  return content?.entries?.find(({ kind }) => kind === 'file');
}

/** A string counts as its UTF-8. Any other value has no bytes. */
export function bytesOf(content?: Content): Bytes | undefined {
  const file = fileOf(content);
  if (content?.entries) return file && bytesOfFile(file);
  const { buffer, data: value, text = value } = content ?? {};
  if (!buffer && typeof text !== 'string') return undefined;
  const data = buffer
    ? Uint8Array.from(buffer.values, Number)
    : new TextEncoder().encode(`${text}`);
  return { data, length: data.length, omitted: buffer?.omitted ?? 0, rest: 'memory', marks: [] };
}

export function cellsOf({ data, length, rest, marks }: Bytes, [from, to]: ByteRange): ByteCell[] {
  const near = marks.filter(({ range: [start, end] }) => start < to && end > from);
  return Array.from({ length: Math.min(to, length) - from }, (_, index) => {
    const at = from + index;
    const mark = near.find(({ range: [start, end] }) => start <= at && at < end);
    return { value: data[at], state: mark?.state ?? rest };
  });
}

/** Four bytes at a time, since a file can have millions. */
function commonBytes(a: Uint8Array, b: Uint8Array): number {
  const most = Math.min(a.length, b.length);
  const [one, other] = [a, b].map((bytes) => new DataView(bytes.buffer, bytes.byteOffset, most));
  let at = 0;
  while (at + 4 <= most && one.getInt32(at) === other.getInt32(at)) at += 4;
  while (at < most && a[at] === b[at]) at++;
  return at;
}

/** The offset to show: the first byte that differs from `earlier`, or else the first mark. */
export function placeOfInterest({ data, marks }: Bytes, earlier?: Bytes): number | undefined {
  if (earlier && earlier.data !== data) {
    const at = commonBytes(data, earlier.data);
    if (at < data.length) return at;
  }
  return marks[0]?.range[0];
}
