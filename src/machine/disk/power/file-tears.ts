// Which of the things that a power cut can leave of one file a search tries. Some leave the same bytes.

import { SECTOR } from '../../../trace/survivors.ts';
import { isTruncation } from '../versions.ts';
import { keeping, lengthRange, lengthsFor } from './file-remains.ts';
import type { FileRemains, FileRisk, Piece } from './file-remains.ts';
import { everySubset, MAX_SETS, someSubsets } from './subsets.ts';

export interface Tried {
  list(): Iterable<FileRemains>;
  /** A plan can leave no others. */
  isAll: boolean;
}

function lengthsBetween([shortest, longest]: [number, number]): number[] {
  return Array.from({ length: longest - shortest + 1 }, (_, index) => shortest + index);
}

/** By how much the length that survives can vary. */
function spanOf(risk: FileRisk): number {
  return lengthRange(risk, [])[1] - lengthRange(risk, risk.pieces.filter(isTruncation))[0];
}

function* withStale(risk: FileRisk, kept: Piece[], lengths: number[]): Generator<FileRemains> {
  if (kept.length === risk.pieces.length) return;
  for (const length of lengths) yield { kept, length, isStale: true };
}

/** A file ends where a sector or a write does, or at a few slots within a write. */
export function usualRemains(risk: FileRisk): Tried {
  const { pieces } = risk;
  const combinesAll = 2 ** pieces.length <= MAX_SETS;
  function* list(): Generator<FileRemains> {
    for (const kept of combinesAll ? everySubset(pieces) : someSubsets(pieces)) {
      const range = lengthRange(risk, kept);
      const lengths =
        combinesAll || kept.length === pieces.length
          ? lengthsFor(risk, kept)
          : [keeping(risk, kept).length, ...range];
      for (const length of lengths) yield { kept, length };
      yield* withStale(risk, kept, range.slice(1));
    }
  }
  return { list, isAll: combinesAll && spanOf(risk) === 0 };
}

/** A short change is torn at every byte: with any of its pieces lost too, if that makes few. */
export function fineRemains(risk: FileRisk): (Tried & { cost: number }) | undefined {
  const { pieces } = risk;
  const span = spanOf(risk);
  if (span === 0 || span > SECTOR) return undefined;
  const all = (2 ** (pieces.length + 1) - 1) * span;
  const isAll = all <= MAX_SETS;
  function* list(): Generator<FileRemains> {
    for (const kept of isAll ? [...everySubset(pieces)].reverse() : [pieces]) {
      const lengths = lengthsBetween(lengthRange(risk, kept));
      for (const length of lengths) yield { kept, length };
      yield* withStale(risk, kept, lengths);
    }
  }
  return { list, isAll, cost: isAll ? all : span };
}
