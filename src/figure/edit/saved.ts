// A reader's edits in their browser's storage: `{ version: 1, edits: { PATH: TEXT } }`.

import type { Edits } from '../api.ts';

const PREFIX = 'stepboard:edits:';

/** None, where storage is denied or holds something else. */
export function savedEdits(key: string): Edits | undefined {
  try {
    // Through `window`: a build draws figures too, and newer Node has a storage of its own.
    const { edits } = JSON.parse(window.localStorage.getItem(PREFIX + key)!) as { edits: object };
    return Object.fromEntries(Object.entries(edits).filter(([, text]) => typeof text === 'string'));
  } catch {
    return undefined;
  }
}

/** False where storage is denied or full. */
export function saveEdits(key: string, edits: Edits): boolean {
  try {
    if (Object.keys(edits).length === 0) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify({ version: 1, edits }));
    return true;
  } catch {
    return false;
  }
}
