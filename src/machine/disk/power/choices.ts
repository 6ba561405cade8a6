// A power cut as plain data, from which a figure words each change and lets the reader choose.

import { Buffer } from 'node:buffer';
import { selectionText } from '../../../trace/survivors.ts';
import type { ChangeDetail, PowerChoice, UnsyncedChange } from '../../../trace/survivors.ts';
import { childPath } from '../paths.ts';
import { inodeAt } from '../state.ts';
import type { NameChange } from '../state.ts';
import { endOf, NO_INODE } from '../versions.ts';
import { firstChanges } from './cut.ts';
import type { Cut } from './cut.ts';
import { bytesOf, keeping, lengthsFor, SHORT_OPTIONS, shortOption } from './file-remains.ts';
import type { FileRemains, FileRisk } from './file-remains.ts';
import type { FolderRisk, Risks } from './risks.ts';

/** How many bytes of a write its `text` shows. */
const PREVIEW = 48;

/** The `only` option for these remains. */
export function fileSelection(risk: FileRisk, { kept, length, isStale }: FileRemains): string {
  const numbers = kept.map(({ number }) => number);
  return selectionText({
    numbers,
    length: length === keeping(risk, kept).length ? undefined : length,
    isStale,
  });
}

/** The `only` option for those of these changes that are in this folder. */
export function folderSelection({ numbered }: FolderRisk, kept: Set<NameChange>): string {
  return selectionText({ numbers: numbered.flatMap((each, i) => (kept.has(each) ? i + 1 : [])) });
}

/** For each short option, the first one that leaves the same bytes. */
function shortSynonyms(risk: FileRisk): Map<string, string> {
  const left = SHORT_OPTIONS.map((each) =>
    Buffer.from(bytesOf(risk, shortOption(risk, each)).buffer),
  );
  const firsts = left.map((bytes) => left.findIndex((other) => other.equals(bytes)));
  return new Map(SHORT_OPTIONS.map((option, index) => [option, SHORT_OPTIONS[firsts[index]]]));
}

function fileChoice(risk: FileRisk, cut: Cut, firstId: number): PowerChoice {
  const { path, file, edits, pieces } = risk;
  const asked = cut.files.get(risk)!;
  const synonyms = shortSynonyms(risk);
  const options = [...new Set(synonyms.values())];
  const selection = fileSelection(risk, asked);
  const short =
    synonyms.get(asked.option) ??
    options.find((option) => fileSelection(risk, shortOption(risk, option)) === selection);
  const remains = short ? shortOption(risk, short) : asked;
  const kept = new Set(remains.kept);
  const writes = new Map(edits.filter(({ kind }) => kind === 'write').map((e, i) => [e, i + 1]));
  const changes = pieces.map((piece): UnsyncedChange => {
    const { number } = piece;
    const common = { number, id: firstId + number, needs: [], kept: kept.has(piece) };
    if (piece.kind === 'resize')
      return { kind: 'resize', from: piece.from, to: piece.to, ...common };
    const text = Buffer.from(piece.data.subarray(0, PREVIEW)).toString();
    const write = writes.get(piece.of)!;
    return { kind: 'write', start: piece.start, end: endOf(piece), write, text, ...common };
  });
  const lengths = new Set([...lengthsFor(risk, remains.kept), remains.length]);
  const length = {
    synced: file.synced.size,
    cached: file.bytes.size,
    chosen: remains.length,
    options: [...lengths].sort((a, b) => a - b),
  };
  return { kind: 'file', path, options, chosen: short ?? selection, changes, length };
}

function detailOf({ state, paths }: Risks, { edits }: NameChange): ChangeDetail {
  const [path, to] = edits.map(({ folder, name }) => childPath(paths.get(folder) ?? '?', name));
  if (to !== undefined) return { kind: 'rename', path, to };
  const [{ before, after }] = edits;
  if (after === NO_INODE) return { kind: 'remove', path, of: inodeAt(state, before).kind };
  return { kind: 'create', path, of: inodeAt(state, after).kind };
}

function folderChoice(
  risks: Risks,
  risk: FolderRisk,
  cut: Cut,
  kept: Set<NameChange>,
): PowerChoice {
  const numbers = new Map(risk.numbered.map((change, index) => [change, index + 1]));
  const changes = risk.changes.map((change) => ({
    ...detailOf(risks, change),
    number: numbers.get(change)!,
    id: change.order,
    needs: cut.rules.needsOf(change).map(({ order }) => order),
    kept: kept.has(change),
  }));
  const count = changes.filter((change) => change.kept).length;
  const isPrefix = firstChanges(risks, risk, count).every((change) => kept.has(change));
  const options = ['0', ...changes.map((_, index) => `${index + 1}`)];
  const chosen = isPrefix ? options[count] : folderSelection(risk, kept);
  return { kind: 'folder', path: risk.path, options, chosen, changes };
}

export function choicesOf(risks: Risks, cut: Cut): PowerChoice[] {
  const kept = new Set(cut.names.kept);
  let lastId = risks.state.changes;
  return [...risks.byInode.values()].map((risk) => {
    if (risk.kind === 'folder') return folderChoice(risks, risk, cut, kept);
    const choice = fileChoice(risk, cut, lastId);
    lastId += risk.pieces.length;
    return choice;
  });
}
