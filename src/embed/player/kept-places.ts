// Keeps the place of a page's own figure with each entry of the browser's history. So it outlives
// Back, a reload and a change of language.

import type { Place } from '../../figure/api.ts';
import { filesAsText, filesOfText } from '../../figure/own/kept.ts';
import { languageOf } from '../language.ts';

const PREFIX = 'stepboard:place:';
/** The key of the page that was left last. */
const LEFT = 'left';
/** Each entry stores the reader's own files again, so larger ones are left to the figure to keep. */
const LARGEST_OWN = 100_000;

interface Kept {
  /** Tells this figure from another that has taken its place in the page. */
  figure: string;
  place: Place;
  address: string;
  language: string;
}

export interface KeptPlaces {
  /** Where the reader stood when they left the present entry, or its page in the other language. */
  current(): Place | undefined;
  /** Call it before the figure moves: the page may have called `pushState`, which raises no event. */
  noteEntry(): void;
  close(): void;
}

interface Watched {
  /** The attributes that say which figure this is. */
  identity(): string;
  place(): Place | undefined;
  /** The browser has gone to another entry of the same page. */
  onEntry(): void;
}

/** The entry's name. One that has none yet is given one. */
function currentEntry(): string {
  if (typeof history.state?.stepboard !== 'string') {
    history.replaceState({ ...history.state, stepboard: `${Math.random()}` }, '');
  }
  return history.state.stepboard;
}

function textOf(kept: Kept): string {
  const { own, edits, ownEdits } = kept.place;
  if (!own) return JSON.stringify(kept);
  const files = filesAsText(own.files, LARGEST_OWN);
  const place = files ? { ...kept.place, own: { ...own, files } } : { edits, ownEdits };
  return JSON.stringify({ ...kept, place });
}

function keptIn(text: string): Kept {
  const kept = JSON.parse(text);
  if (kept.place.own) kept.place.own.files = filesOfText(kept.place.own.files);
  return kept;
}

export function keepPlaces(element: Element, { identity, place, onEntry }: Watched): KeptPlaces {
  const inMemory = new Map<string, Kept>();
  let entry = currentEntry();

  function read(key: string): Kept | undefined {
    try {
      const kept = inMemory.get(key) ?? keptIn(sessionStorage[PREFIX + key]);
      return kept.figure === identity() ? kept : undefined;
    } catch {
      return undefined;
    }
  }

  function keep(...keys: string[]): void {
    const now = place();
    if (!now) return;
    const [address, language] = [location.href, languageOf(element)];
    const kept = { figure: identity(), address, language, place: now };
    inMemory.set(entry, kept);
    try {
      for (const key of keys) sessionStorage.setItem(PREFIX + key, textOf(kept));
    } catch {
      // Storage is denied or full. Back still works within the page.
    }
  }

  /** True if the browser has gone to another history entry since the last call. */
  function noteEntry(): boolean {
    if (currentEntry() === entry) return false;
    keep(entry);
    entry = currentEntry();
    return true;
  }

  function followEntry(): void {
    if (noteEntry()) onEntry();
  }

  function fromOtherLanguage(): Place | undefined {
    const left = read(LEFT);
    if (!left || inMemory.size > 0 || left.language === languageOf(element)) return undefined;
    const [page, hash = ''] = left.address.split('#');
    return page === document.referrer && hash === location.hash.slice(1) ? left.place : undefined;
  }

  const listening = new AbortController();
  const { signal } = listening;
  addEventListener('popstate', followEntry, { signal });
  addEventListener('hashchange', followEntry, { signal });
  addEventListener('pagehide', () => keep(entry, LEFT), { signal });
  return {
    current: () => read(entry)?.place ?? fromOtherLanguage(),
    noteEntry,
    close: () => listening.abort(),
  };
}
