// From the survivors that a plan names to what is left of every file and folder.

import { parseSelection } from '../../../trace/survivors.ts';
import type { Survivors } from '../../../trace/survivors.ts';
import { amended } from '../../amended.ts';
import type { Remains } from '../restart.ts';
import type { Folder, NameChange, NameEdit } from '../state.ts';
import { withEarlier } from '../sync.ts';
import { listOf, wholeBytes, wholeNames } from '../versions.ts';
import type { NameList } from '../versions.ts';
import { bytesOf, keeping, lengthRange, SHORT_OPTIONS, shortOption } from './file-remains.ts';
import type { FileRemains, FileRisk } from './file-remains.ts';
import { nameRules } from './name-remains.ts';
import type { NameRemains, NameRules } from './name-remains.ts';
import type { FolderRisk, Risks } from './risks.ts';

export interface Cut {
  rules: NameRules;
  names: NameRemains;
  /** With the option that was asked for. */
  files: Map<FileRisk, FileRemains & { option: string }>;
  /** False if some survivor could not be. The cut then comes as near to it as it can. */
  asAsked: boolean;
}

/**
 * A folder's first changes. A rename between two folders among them brings the other folder's
 * changes up to that rename.
 */
export function firstChanges(risks: Risks, risk: FolderRisk, count: number): NameChange[] {
  const taken = new Map<FolderRisk, number>();
  const found = new Set<NameChange>();
  function takeUpTo(from: FolderRisk, order: number): void {
    let next = taken.get(from) ?? 0;
    while (from.changes[next]?.order <= order) found.add(from.changes[next++]);
    taken.set(from, next);
  }
  takeUpTo(risk, risk.changes[Math.min(count, risk.changes.length) - 1]?.order ?? 0);
  // The set grows while it is walked.
  for (const { edits, order } of found) {
    for (const { folder } of edits) {
      const other = risks.byInode.get(folder);
      if (other?.kind === 'folder') takeUpTo(other, order);
    }
  }
  return withEarlier(risks.state, [...found]);
}

/** What was asked for or the nearest thing to it, and whether it is the former. */
type Answer<Result> = [Result, asAsked: boolean];

function pick<Item>(items: Item[], numbers: number[]): Answer<Item[]> {
  const picked = numbers.filter((number) => number <= items.length);
  return [picked.map((number) => items[number - 1]), picked.length === numbers.length];
}

function folderOption(risks: Risks, risk: FolderRisk, option: string): Answer<NameChange[]> {
  const selection = parseSelection(option);
  if (selection) {
    const [changes, known] = pick(risk.numbered, selection.numbers);
    return [changes, known && selection.length === undefined && !selection.isStale];
  }
  if (!/^\d+$/.test(option)) return [[], false];
  return [firstChanges(risks, risk, Number(option)), Number(option) <= risk.changes.length];
}

function fileOption(risk: FileRisk, option: string): Answer<FileRemains> {
  if (SHORT_OPTIONS.includes(option)) return [shortOption(risk, option), true];
  const selection = parseSelection(option);
  const [kept, known] = pick(risk.pieces, selection?.numbers ?? []);
  const [shortest, longest] = lengthRange(risk, kept);
  const wanted = selection?.length ?? keeping(risk, kept).length;
  const length = Math.max(shortest, Math.min(wanted, longest));
  const isStale = selection?.isStale && kept.length < risk.pieces.length;
  return [{ kept, length, isStale }, selection !== undefined && known && length === wanted];
}

export function cutOf(risks: Risks, survivors: Survivors): Cut {
  const unused = new Map(Object.entries(survivors));
  const anyFile = unused.get('*') ?? 'old';
  unused.delete('*');
  let asAsked = SHORT_OPTIONS.includes(anyFile);
  const files: Cut['files'] = new Map();
  const wanted = new Set<NameChange>();
  for (const risk of risks.byInode.values()) {
    const option = unused.get(risk.path);
    unused.delete(risk.path);
    if (risk.kind === 'file') {
      const [remains, possible] = fileOption(risk, option ?? anyFile);
      files.set(risk, amended(remains, { option: option ?? anyFile }));
      asAsked &&= possible;
    } else if (option !== undefined) {
      const [changes, possible] = folderOption(risks, risk, option);
      for (const change of changes) wanted.add(change);
      asAsked &&= possible;
    }
  }
  const rules = nameRules(risks);
  const names = rules.keep(risks.changes.filter((change) => wanted.has(change)));
  asAsked &&= unused.size === 0 && names.kept.length === wanted.size;
  return { rules, names, files, asAsked };
}

/** A folder's synced names, with those of the edits that are its own. */
function namesAfter({ ino, synced }: Folder, edits: NameEdit[]): NameList {
  if (edits.length === 0) return listOf(synced);
  const names = new Map(listOf(synced));
  for (const { folder, name, after } of edits) if (folder === ino) names.set(name, after);
  return listOf(wholeNames(names));
}

export function remainsAfter({ byInode }: Risks, { names, files }: Cut): Remains {
  const byFolder = new Map<number, NameEdit[]>();
  for (const edit of names.edits.values()) {
    if (!byFolder.has(edit.folder)) byFolder.set(edit.folder, []);
    byFolder.get(edit.folder)!.push(edit);
  }
  return {
    names: (folder) => namesAfter(folder, byFolder.get(folder.ino) ?? []),
    bytes(file) {
      const risk = byInode.get(file.ino);
      const remains = risk?.kind === 'file' && files.get(risk)!;
      if (!remains || remains.option === 'old') return file.synced;
      return remains.option === 'new' && !file.dropped
        ? file.bytes
        : wholeBytes(bytesOf(risk, remains));
    },
  };
}
