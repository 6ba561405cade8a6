// A reader's edits in their browser's storage.

import type { Edits } from '../api.ts';
import { hasEdits, textIn, type Sources } from './edits.ts';

const PREFIX = 'stepboard:edits:';

export interface Draft {
  edits: Edits;
  /** Earlier edits, which the reader can have back. */
  aside: Edits;
  /** Why they have just been set aside. */
  reason?: 'reset' | 'removed' | 'outdated' | 'link';
}

interface Stored {
  version: 1;
  edits: Edits;
  aside?: Edits;
  /** The text that each edited file had in the lesson. The first release did not store it. */
  originals?: Edits;
}

function editsIn(stored: Edits | undefined): Edits {
  const entries = Object.entries(stored ?? {});
  return Object.fromEntries(
    entries.filter(([, text]) => typeof text === 'string' || text === null),
  );
}

/** Empty where storage is denied or holds something else. */
function read(key: string): Required<Omit<Stored, 'version'>> {
  try {
    // Through `window`: a build draws figures too, and newer Node has a storage of its own.
    const stored: Stored = JSON.parse(window.localStorage.getItem(PREFIX + key)!);
    const [edits, aside, originals] = [stored.edits, stored.aside, stored.originals].map(editsIn);
    return { edits, aside, originals };
  } catch {
    return { edits: {}, aside: {}, originals: {} };
  }
}

export class SavedEdits {
  constructor(
    readonly key: string,
    readonly sources: Sources,
  ) {}

  /** As they are stored now. Another tab may have changed them. */
  get edits(): Edits {
    return read(this.key).edits;
  }

  /**
   * Edits of a file that has changed in the lesson since are set aside, or they would hide that
   * change for good. Edits under `formerKey` move here, if there are none yet.
   */
  open(formerKey = this.key): Draft {
    const own = read(this.key);
    const from = hasEdits(own.edits) || hasEdits(own.aside) ? this.key : formerKey;
    const { edits, aside, originals } = read(from);
    const isOutdated = Object.entries(originals).some(
      ([path, text]) => text !== textIn(this.sources, path),
    );
    const draft: Draft = isOutdated
      ? { edits: {}, aside: edits, reason: 'outdated' }
      : { edits, aside };
    if (hasEdits(edits) && this.save(draft) && from !== this.key) {
      new SavedEdits(from, this.sources).save({ edits: {}, aside: {} });
    }
    return draft;
  }

  /** False where storage is denied or full. */
  save({ edits, aside }: Draft): boolean {
    const originals = Object.keys(edits).map((path) => [path, textIn(this.sources, path)]);
    const stored: Stored = { version: 1, edits, aside, originals: Object.fromEntries(originals) };
    try {
      if (!hasEdits(edits) && !hasEdits(aside)) window.localStorage.removeItem(PREFIX + this.key);
      else window.localStorage.setItem(PREFIX + this.key, JSON.stringify(stored));
      return true;
    } catch {
      return false;
    }
  }
}
