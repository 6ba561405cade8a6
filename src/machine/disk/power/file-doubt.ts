// Which of the things that a power cut can leave of one file a search tries.

import { amended } from '../../amended.ts';
import { statusResource } from '../account.ts';
import { Digest } from '../digest.ts';
import { shownPath } from '../entries.ts';
import { digestOfEdits } from '../key.ts';
import { isTruncation } from '../versions.ts';
import { fileSelection } from './choices.ts';
import { distinct, type Detail, type Doubt, type Remnant } from './doubt.ts';
import { bytesOf, keeping, lengthRange, lengthsFor, shortOption } from './file-remains.ts';
import type { FileRemains, FileRisk, Piece } from './file-remains.ts';
import type { Risks } from './risks.ts';
import { everySubset, MAX_SETS, spread } from './subsets.ts';

/** A long write is torn at its first and last sector, and at so many places in all. */
const TEARS = 8;
/** A file whose length can vary by no more bytes than this can be torn at each of them. */
const SHORT = 256;

type Named = FileRemains & { option?: string };

/** Some of them can leave the same bytes. */
interface Tried {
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

/** Every mix of a few pieces. The file ends where one of them does, or at a few places within a write. */
function* mixtures(risk: FileRisk): Generator<FileRemains> {
  for (const kept of everySubset(risk.pieces)) {
    for (const length of lengthsFor(risk, kept)) yield { kept, length };
    yield* withStale(risk, kept, lengthRange(risk, kept).slice(1));
  }
}

/** Of many pieces, some are each in turn the first of those lost, alone lost, and alone kept. */
function* tears(risk: FileRisk): Generator<FileRemains> {
  const { pieces } = risk;
  const inner = new Set(spread(pieces.length, TEARS));
  const isEdge = ({ of }: Piece, at: number): boolean =>
    of !== pieces[at - 1]?.of || of !== pieces[at + 1]?.of;
  const all = pieces.flatMap((piece, at) => (inner.has(at) || isEdge(piece, at) ? at : []));
  const places = spread(all.length, MAX_SETS).map((index) => all[index]);
  for (const at of places.toReversed()) yield keeping(risk, pieces.slice(0, at));
  for (const at of places) yield keeping(risk, [pieces[at]]);
  for (const kept of places.flatMap((at) => [pieces.toSpliced(at, 1), pieces.slice(0, at)])) {
    const [, length] = lengthRange(risk, kept);
    yield { kept, length };
    yield { kept, length, isStale: true };
  }
  const lengths = lengthsFor(risk, pieces);
  for (const index of spread(lengths.length, TEARS)) yield { kept: pieces, length: lengths[index] };
}

function usualRemains(risk: FileRisk): Tried {
  const combinesAll = 2 ** risk.pieces.length <= MAX_SETS;
  return {
    list: () => (combinesAll ? mixtures : tears)(risk),
    isAll: combinesAll && spanOf(risk) === 0,
  };
}

/** A short change is torn at every byte: with any of its pieces lost too, if that makes few. */
function fineRemains(risk: FileRisk): (Tried & { cost: number }) | undefined {
  const { pieces } = risk;
  const span = spanOf(risk);
  if (span === 0 || span > SHORT) return undefined;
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

export function fileDoubt({ state }: Risks, risk: FileRisk): Doubt {
  const short = (option: string): Named => amended(shortOption(risk, option), { option });
  const [, longest] = lengthRange(risk, []);
  const digestOf = (remains: Named): string => new Digest().bytes(bytesOf(risk, remains)).key();

  function* candidates(tried: (Tried | undefined)[]): Generator<Named> {
    yield* ['new', 'empty', 'half'].map(short);
    for (const each of tried) yield* each?.list() ?? [];
  }

  function* remnantsOf(list: Iterable<Named>, detail: Detail): Generator<Remnant> {
    for (const remains of list) {
      const { option = fileSelection(risk, remains) } = remains;
      const isTorn = option !== 'new' && option !== 'empty';
      yield { risk, option, isTorn, digest: () => digestOf(remains) };
      if (isTorn && detail === 'coarse') return;
    }
  }

  return {
    reachOf: (resource, reach) =>
      resource === statusResource(risk.file.ino) ? 0 : reach < longest ? reach : Infinity,
    paths: () => [shownPath(state, risk.path.replace(/~\d+$/, ''))],
    weigh: () => ({
      key: digestOfEdits(risk.file.unsynced).key(),
      fineCuts: fineRemains(risk)?.cost ?? 0,
    }),
    remnants(detail, reach) {
      const fine = detail === 'fine' ? fineRemains(risk) : undefined;
      const tried = reach > 0 ? [usualRemains(risk), fine] : [fine];
      const keyOf = (remains: Named): string =>
        `${remains.length} ${digestOf(amended(remains, { length: Math.min(remains.length, reach) }))}`;
      const list = remnantsOf(distinct(candidates(tried), keyOf, [short('old')]), detail);
      if (reach === 0) return { list, isAll: !!fine || spanOf(risk) === 0 };
      return { list, isAll: detail !== 'coarse' && tried.some((each) => each?.isAll) };
    },
  };
}
