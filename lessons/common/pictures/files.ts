// Finds the pages in a database, in its rollback journal and in its
// write-ahead log.

import type {
  DiskFile,
  Durability,
} from '../../../src/trace/drawing.ts';
import { numbersIn, pageSizeOf, readPage, type Page } from './pages.ts';

/** A copy of a page, in any of the three files. */
export interface Copy {
  number: number;
  page: Page;
  durability: Durability;
}

export interface Journal {
  /** How many copies its header vouches for. 0 until it is sealed. */
  count: number;
  header: Durability;
  copies: Copy[];
}

export interface Frame extends Copy {
  /** It bears the commit mark. */
  isCommit: boolean;
  /** Its checksum holds, as do those of all frames before it. */
  isValid: boolean;
}

const JOURNAL_MAGIC = 0xd9d505f9;
const JOURNAL_HEADER = 28;
/** With no syncs, the header vouches for whatever follows it. */
const ALL_THAT_FOLLOW = 0xffffffff;
const LOG_HEADER = 32;
const FRAME_HEADER = 24;

export function pagesOf(file?: DiskFile): Copy[] {
  const size = file && pageSizeOf(file.bytes);
  if (!file || !size) return [];
  const length = Math.ceil(file.bytes.length / size);
  return Array.from({ length }, (_, index) => {
    const [start, end] = [index * size, (index + 1) * size];
    return {
      number: index + 1,
      page: readPage(index + 1, file.bytes.subarray(start, end)),
      durability: file.durability(start, end),
    };
  });
}

/** After the header, each record is a number, a page and a checksum. */
export function journalOf(file: DiskFile): Journal {
  const { bytes } = file;
  const numbers = numbersIn(bytes);
  const header = file.durability(0, JOURNAL_HEADER);
  const copies: Copy[] = [];
  if (bytes.length < JOURNAL_HEADER) {
    return { count: 0, header, copies };
  }
  const sector = numbers.getUint32(20);
  const size = numbers.getUint32(24);
  const record = 4 + size + 4;
  for (let at = sector; size > 0; at += record) {
    if (at + 4 + size > bytes.length) break;
    const number = numbers.getUint32(at);
    copies.push({
      number,
      page: readPage(number, bytes.subarray(at + 4, at + 4 + size)),
      durability: file.durability(at, at + record),
    });
  }
  const isSealed = numbers.getUint32(0) === JOURNAL_MAGIC;
  const stated = isSealed ? numbers.getUint32(8) : 0;
  const count = stated === ALL_THAT_FOLLOW ? copies.length : stated;
  return { count, header, copies };
}

type Checksum = [number, number];

function checksumOf(
  log: Uint8Array,
  [start, end]: number[],
  [a, b]: Checksum,
): Checksum {
  const numbers = numbersIn(log);
  // The last bit of the log's first word gives the byte order.
  const isLittle = log[3] % 2 === 0;
  for (let at = start; at < end; at += 8) {
    a = (a + numbers.getUint32(at, isLittle) + b) >>> 0;
    b = (b + numbers.getUint32(at + 4, isLittle) + a) >>> 0;
  }
  return [a, b];
}

export function framesOf(file?: DiskFile): Frame[] {
  if (!file || file.bytes.length < LOG_HEADER) return [];
  const { bytes } = file;
  const numbers = numbersIn(bytes);
  const size = numbers.getUint32(8);
  const salt = numbers.getBigUint64(16);
  const frames: Frame[] = [];
  let sum = checksumOf(bytes, [0, 24], [0, 0]);
  let isValid = true;
  for (let at = LOG_HEADER; size > 0; at += FRAME_HEADER + size) {
    const [start, end] = [at + FRAME_HEADER, at + FRAME_HEADER + size];
    if (end > bytes.length) break;
    sum = checksumOf(bytes, [at, at + 8], sum);
    sum = checksumOf(bytes, [start, end], sum);
    isValid &&=
      numbers.getBigUint64(at + 8) === salt &&
      numbers.getUint32(at + 16) === sum[0] &&
      numbers.getUint32(at + 20) === sum[1];
    const number = numbers.getUint32(at);
    frames.push({
      number,
      page: readPage(number, bytes.subarray(start, end)),
      durability: file.durability(at, end),
      isCommit: numbers.getUint32(at + 4) > 0,
      isValid,
    });
  }
  return frames;
}
