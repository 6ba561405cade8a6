// The versions of a reader's edits in their browser's storage. An editor writes only to a version
// of its own, so neither Reset nor another tab can overwrite what was typed before.

import { isRecord } from '../../replay/data.ts';
import type { Edits } from '../api.ts';
import { hasEdits, textIn, type Sources } from './edits.ts';

const PREFIX = 'stepboard:versions:';
/** Earlier releases kept `{ edits, originals?, aside? }` under this one. */
const FORMER_PREFIX = 'stepboard:edits:';

export interface Version {
  /** Names the editor that wrote it. */
  id: string;
  edits: Edits;
  /** The text that each edited file had in the lesson. */
  originals: Edits;
  /** When it was last changed, in milliseconds since 1970. */
  time?: number;
}

/** What storage would not take, by key. It lasts as long as the page. */
const unstored = new Map<string, Version[]>();

/** Nothing where storage is denied or holds something else. */
function read(name: string): unknown {
  try {
    // Through `window`: a build draws figures too, and newer Node has a storage of its own.
    return JSON.parse(window.localStorage.getItem(name)!);
  } catch {
    return undefined;
  }
}

function editsIn(stored: unknown): Edits {
  const entries = Object.entries(isRecord(stored) ? stored : {});
  return Object.fromEntries(
    entries.filter(([, text]) => typeof text === 'string' || text === null),
  ) as Edits;
}

function versionIn(stored: Partial<Version> | null): Version {
  const { id = '', edits, originals, time } = stored ?? {};
  return { id, edits: editsIn(edits), originals: editsIn(originals), time };
}

function formerVersions(key: string): Version[] {
  const stored = read(FORMER_PREFIX + key);
  if (!isRecord(stored)) return [];
  const { edits, originals, aside } = stored;
  return [
    { id: newId(), edits: editsIn(edits), originals: editsIn(originals) },
    { id: newId(), edits: editsIn(aside), originals: {} },
  ];
}

function storedVersions(key: string): Version[] {
  const stored = read(PREFIX + key);
  return Array.isArray(stored) ? stored.map(versionIn) : [];
}

function storedKeys(): string[] {
  try {
    const names = Object.keys(window.localStorage);
    return [PREFIX, FORMER_PREFIX].flatMap((prefix) =>
      names.filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length)),
    );
  } catch {
    return [];
  }
}

export function newId(): string {
  return Math.random().toString(36).slice(2);
}

export class SavedEdits {
  #abandoned: Version[] | undefined;

  constructor(
    readonly key: string,
    readonly sources: Sources,
    readonly isAbandoned: (key: string) => boolean = () => false,
  ) {}

  /** The latest first, as they are now. Another tab may have added to them. */
  versions(): Version[] {
    const held = unstored.get(this.key) ?? [];
    const others = storedVersions(this.key);
    return [...held, ...others.filter(({ id }) => !held.some((one) => one.id === id))];
  }

  /** Those, and then the edits of the same files in figures that the page no longer has. */
  restorable(): Version[] {
    this.#abandoned ??= storedKeys()
      .filter(this.isAbandoned)
      .flatMap((key) => [...storedVersions(key), ...formerVersions(key)])
      .filter(({ edits }) => Object.keys(edits).some((path) => Object.hasOwn(this.sources, path)));
    return [...this.versions(), ...this.#abandoned];
  }

  /**
   * The edits to open with. If the lesson has changed a file of theirs since, they would hide that
   * change for good, so none are opened. Edits under `formerKey` move here, if there are none yet.
   */
  open(formerKey = this.key): { edits: Edits; reason?: 'outdated' } {
    this.#takeOver(this.key);
    if (this.versions().length === 0) this.#takeOver(formerKey);
    const [{ edits, originals } = versionIn(null)] = this.versions();
    const isCurrent = (path: string): boolean => originals[path] === textIn(this.sources, path);
    if (Object.keys(originals).every(isCurrent)) return { edits };
    this.save(newId(), {});
    return { edits: {}, reason: 'outdated' };
  }

  /** Makes them the latest version, in place of the one with that id. False if they were not stored. */
  save(id: string, edits: Edits): boolean {
    const texts = Object.keys(edits).map((path) => [path, textIn(this.sources, path)]);
    const version = { id, edits, originals: Object.fromEntries(texts), time: Date.now() };
    const others = this.versions().filter((one) => one.id !== id);
    const isStored = this.#store([version, ...others]);
    if (isStored) unstored.delete(this.key);
    else {
      const held = unstored.get(this.key)?.filter((one) => one.id !== id) ?? [];
      unstored.set(this.key, [version, ...held]);
    }
    return isStored;
  }

  #takeOver(key: string): void {
    const former = formerVersions(key);
    if (former.length === 0) return;
    const versions = this.versions();
    // They are removed first, since storage may have no room for both.
    const text = window.localStorage.getItem(FORMER_PREFIX + key)!;
    window.localStorage.removeItem(FORMER_PREFIX + key);
    if (this.#store([...former, ...versions])) return;
    window.localStorage.setItem(FORMER_PREFIX + key, text);
    if (!unstored.has(this.key)) unstored.set(this.key, former);
  }

  /** A version with no edits matters only as the latest, where it says to open the original. */
  #store([latest, ...earlier]: Version[]): boolean {
    try {
      const versions = [latest, ...earlier.filter(({ edits }) => hasEdits(edits))];
      window.localStorage.setItem(PREFIX + this.key, JSON.stringify(versions));
      return true;
    } catch {
      return false;
    }
  }
}
