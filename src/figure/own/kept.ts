// A reader's own files in the storage of their tab, where they outlive a reload and not the tab.

import type { OwnRun } from '../api.ts';
import { fromBase64, toBase64url } from '../share/base64.ts';

type Files = OwnRun['files'];
export type FilesAsText = Record<string, string>;

const PREFIX = 'stepboard:own:';
/** In bytes. No browser's storage takes more. */
const LARGEST = 4_000_000;

function mapValues<From, To>(
  record: Record<string, From>,
  change: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}

/** Nothing, if they are larger than `most` bytes. */
export function filesAsText(files: Files, most: number): FilesAsText | undefined {
  const size = Object.values(files).reduce((sum, { length }) => sum + length, 0);
  return size > most ? undefined : mapValues(files, toBase64url);
}

export function filesOfText(texts: FilesAsText): Files {
  return mapValues(texts, fromBase64);
}

export function keptFiles(key: string): Files | undefined {
  try {
    // Through `window`: a build draws figures too, and newer Node has a storage of its own.
    return filesOfText(JSON.parse(window.sessionStorage.getItem(PREFIX + key)!));
  } catch {
    return undefined;
  }
}

/** False where storage is denied or has no room. Older files then do not come back in their place. */
export function keepFiles(key: string, files: Files): boolean {
  try {
    window.sessionStorage.removeItem(PREFIX + key);
    const texts = filesAsText(files, LARGEST);
    if (texts) window.sessionStorage.setItem(PREFIX + key, JSON.stringify(texts));
    return texts !== undefined;
  } catch {
    return false;
  }
}
