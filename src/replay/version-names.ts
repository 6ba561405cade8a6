// A short name for each version of a shared file or value, taken from what it holds.

import { isRecord } from './data.ts';
import type { Shared } from './sharing.ts';
import { isBinaryText } from './values.ts';

export type VersionName =
  | { kind: 'absent' | 'empty' }
  /** Its own revision, or else its place among the versions of this run. */
  | { kind: 'revision' | 'ordinal'; number: number }
  | { kind: 'text'; text: string };

const LONGEST = 20;

function revisionOf(data: unknown): unknown {
  return isRecord(data) ? (data.revision ?? data.rev) : undefined;
}

/** The one field in which the records differ, if there is just one. */
function changingField(all: unknown[]): string | undefined {
  const records = all.filter(isRecord);
  const keys = new Set(records.flatMap(Object.keys));
  const differ = [...keys].filter(
    (key) => new Set(records.map((record) => JSON.stringify(record[key]))).size > 1,
  );
  return differ.length === 1 ? differ[0] : undefined;
}

export function versionNames({ versions, kind }: Shared): VersionName[] {
  const field = changingField(versions.map(({ content }) => content?.data));
  return versions.map(({ content, isKnown }, index): VersionName => {
    const ordinal: VersionName = { kind: 'ordinal', number: index + 1 };
    if (!isKnown) return ordinal;
    if (!content) return { kind: 'absent' };
    const { data, text = '' } = content;
    if (text === '') return { kind: 'empty' };
    const number = revisionOf(data);
    if (typeof number === 'number') return { kind: 'revision', number };
    if (kind === 'folder' || isBinaryText(text)) return ordinal;
    const part =
      field && isRecord(data) && field in data && `${field}: ${JSON.stringify(data[field])}`;
    const short = [part, text.slice(0, 200).trim().replace(/\s+/g, ' ')].find(
      (each) => each && each.length <= LONGEST,
    );
    return short ? { kind: 'text', text: short } : ordinal;
  });
}
