// A short name for each version of a shared file or value, taken from what it holds.

import { isRecord, revisionOf } from './data.ts';
import type { Shared } from './sharing.ts';
import { isBinaryText } from './values.ts';

export type VersionName =
  | { kind: 'absent' | 'empty' }
  /** Its own revision, or else its place among the versions of this run. */
  | { kind: 'revision' | 'ordinal'; number: number }
  | { kind: 'text'; text: string };

const LONGEST = 20;

/** The first field whose values tell all the records apart. */
function tellingField(all: unknown[]): string | undefined {
  const records = all.filter(isRecord);
  const distinct = (values: unknown[]): number =>
    new Set(values.map((value) => JSON.stringify(value))).size;
  const count = distinct(records);
  if (count < 2) return undefined;
  return Object.keys(records[0]).find(
    (key) => distinct(records.map((record) => record[key])) === count,
  );
}

export function versionNames({ versions, kind }: Shared): VersionName[] {
  const field = tellingField(versions.map(({ content }) => content?.data));
  let count = 0;
  return versions.map(({ content, isKnown }): VersionName => {
    if (!isKnown || content?.text) count++;
    const ordinal: VersionName = { kind: 'ordinal', number: count };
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
