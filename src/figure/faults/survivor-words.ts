// What a power cut may keep or lose, in words.

import { hasStaleBytes, type PowerChoice, type UnsyncedChange } from '../../trace/survivors.ts';
import { isBinaryText, shorten } from '../../replay/values.ts';
import { shortName } from '../words/move-words.ts';
import type { FaultWords } from './words.ts';

const LONGEST_QUOTE = 14;

/** A few bytes of a binary file can look like text by chance. */
function isBinary({ changes }: PowerChoice): boolean {
  return changes.some((change) => change.kind === 'write' && isBinaryText(change.text));
}

export function describeChange(
  choice: PowerChoice,
  change: UnsyncedChange,
  words: FaultWords,
): string {
  const { changes } = words;
  switch (change.kind) {
    case 'write': {
      const { start, end, text } = change;
      const isWhole = end - start <= LONGEST_QUOTE && text.trim() !== '' && !isBinary(choice);
      return isWhole
        ? changes.text(shorten(text.trim(), LONGEST_QUOTE))
        : changes.bytes(start, end - 1);
    }
    case 'resize':
      return change.to === 0 ? changes.emptied : changes.resized(change.to);
    case 'rename':
      return changes.renamed(shortName(change.path), shortName(change.to));
    default:
      return changes[change.kind](shortName(change.path));
  }
}

/** A length that reaches past the bytes that survive is filled with zeros, or stale bytes. */
export function describeLength(choice: PowerChoice, bytes: number, words: FaultWords): string {
  const { changes, length } = choice;
  let filled = length!.synced;
  for (const change of changes.filter(({ kept }) => kept)) {
    if (change.kind === 'resize') filled = Math.min(filled, change.to);
    if (change.kind === 'write') filled = Math.max(filled, change.end);
  }
  if (bytes <= filled) return words.long(bytes);
  return (hasStaleBytes(choice) ? words.staleFilled : words.zeroFilled)(bytes, bytes - filled);
}

/** Does the file reach over bytes that it grew by, and that never arrived? */
export function hasGap({ changes, length }: PowerChoice): boolean {
  return changes.some(
    (change) =>
      change.kind === 'write' &&
      !change.kept &&
      change.start < length!.chosen &&
      Math.min(change.end, length!.chosen) > length!.synced,
  );
}

export interface Tally {
  kept: number;
  all: number;
  /** How many of the kept writes reach past the length that their file is left with. */
  torn: number;
}

function isTorn({ changes, length }: PowerChoice, change: UnsyncedChange, at: number): boolean {
  if (!change.kept || change.kind !== 'write' || change.end <= length!.chosen) return false;
  // What a later truncation took away did reach the disk.
  return !changes
    .slice(at)
    .some((later) => later.kept && later.kind === 'resize' && later.to <= length!.chosen);
}

/** A rename between two folders is listed in both, and counts once. */
export function countChanges(choices: PowerChoice[]): Tally {
  const changes = new Map(
    choices.flatMap(({ changes }) => changes.map(({ id, kept }) => [id, kept])),
  );
  const torn = choices.flatMap((choice) =>
    choice.changes.filter((change, at) => isTorn(choice, change, at)),
  );
  return {
    kept: [...changes.values()].filter(Boolean).length,
    all: changes.size,
    torn: torn.length,
  };
}
