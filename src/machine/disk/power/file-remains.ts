// What a power cut can leave of one file. Each truncation and each sector of each write survives
// or not, and the file's length is apart from both: bytes that never arrived read as zeros,
// or as whatever the disk held there before.

import { SECTOR } from '../../../trace/survivors.ts';
import { amended } from '../../amended.ts';
import type { File } from '../state.ts';
import { endOf, isTruncation, sizeAfter } from '../versions.ts';
import type { ByteEdit } from '../versions.ts';

/** The part of an edit that survives whole or not at all. */
export type Piece = ByteEdit & { number: number; of: ByteEdit };

export interface FileRisk {
  kind: 'file';
  path: string;
  file: File;
  edits: ByteEdit[];
  pieces: Piece[];
  synced(): Uint8Array;
}

export interface FileRemains {
  /** In order. */
  kept: Piece[];
  length: number;
  /** What never arrived is stale bytes, and not zeros. */
  isStale?: boolean;
}

export const SHORT_OPTIONS = ['old', 'new', 'half', 'empty'];

export function piecesOf(edits: ByteEdit[]): Piece[] {
  const pieces: Piece[] = [];
  for (const edit of edits) {
    if (edit.kind === 'resize') pieces.push(amended(edit, { number: pieces.length + 1, of: edit }));
    else {
      for (let start = edit.start, end; start < endOf(edit); start = end) {
        end = start - (start % SECTOR) + SECTOR;
        const data = edit.data.subarray(start - edit.start, end - edit.start);
        pieces.push(amended(edit, { start, data, number: pieces.length + 1, of: edit }));
      }
    }
  }
  return pieces;
}

/** These pieces, in a file that is as long as they make it. */
export function keeping({ file }: FileRisk, kept: Piece[]): FileRemains {
  return { kept, length: kept.reduce(sizeAfter, file.synced.size) };
}

/** Any length between these can go with these pieces: none of the growth, or all of it. */
export function lengthRange({ file, pieces }: FileRisk, kept: Piece[]): [number, number] {
  const cuts = new Set(kept.filter(isTruncation));
  const shortest = [...cuts].reduce((size, cut) => Math.min(size, endOf(cut)), file.synced.size);
  const applied = pieces.filter((piece) => !isTruncation(piece) || cuts.has(piece));
  return [shortest, applied.reduce(sizeAfter, file.synced.size)];
}

/** Where a write that made the file longer is torn: after one byte, halfway and before the last. */
function tearsOf(edit: ByteEdit): number[] {
  if (edit.kind === 'resize' || endOf(edit) <= edit.from) return [];
  const [start, end] = [Math.max(edit.start, edit.from), endOf(edit)];
  return [start + 1, (start + end) >> 1, end - 1];
}

/** The lengths that are worth trying with these pieces, ascending. */
export function lengthsFor(risk: FileRisk, kept: Piece[]): number[] {
  const [shortest, longest] = lengthRange(risk, kept);
  const tears = [...new Set(kept.map((piece) => piece.of))].flatMap(tearsOf);
  const lengths = new Set([shortest, longest, ...risk.pieces.map(endOf), ...tears]);
  return [...lengths].filter((each) => each >= shortest && each <= longest).sort((a, b) => a - b);
}

/** One of `SHORT_OPTIONS`. They speak of the unsynced part alone. */
export function shortOption(risk: FileRisk, option: string): FileRemains {
  const { pieces } = risk;
  if (option === 'old') return keeping(risk, []);
  if (option === 'new') return keeping(risk, pieces);
  const [untouched, whole] = lengthRange(risk, pieces);
  if (option === 'empty') return { kept: pieces.filter(isTruncation), length: untouched };
  const length = (untouched + whole) >> 1;
  const inPlace = pieces.filter((piece) => piece.kind === 'write' && piece.start < untouched);
  const lost = new Set(inPlace.slice(inPlace.length >> 1));
  const isPastEnd = (piece: Piece): boolean => piece.kind === 'write' && piece.start >= length;
  return { kept: pieces.filter((piece) => !lost.has(piece) && !isPastEnd(piece)), length };
}

/** Printable, so that a reader sees them and no check for zeros or for valid text finds them. */
export function staleByte(position: number): number {
  return 0x21 + ((Math.imul(position + 1, 0x9e3779b1) >>> 16) % 94);
}

export function bytesOf(risk: FileRisk, { kept, length, isStale }: FileRemains): Uint8Array {
  const bytes = new Uint8Array(length);
  function blank(from: number): void {
    if (!isStale) bytes.fill(0, from);
    else
      for (let position = from; position < length; position++)
        bytes[position] = staleByte(position);
  }
  bytes.set(risk.synced().subarray(0, length));
  blank(risk.file.synced.size);
  for (const piece of kept) {
    if (isTruncation(piece)) blank(endOf(piece));
    else if (piece.kind === 'write' && piece.start < length) {
      bytes.set(piece.data.subarray(0, length - piece.start), piece.start);
    }
  }
  return bytes;
}
