// How long Play rests on a step: long enough to read a new caption, or to watch a change.

import { captionAt } from '../../replay/captions.ts';
import { say, type Language } from '../../trace/words.ts';
import type { Shown } from '../state/model.svelte.ts';

const PLAIN_MS = 700;
const CHANGE_MS = 1300;
const LONGEST_MS = 4500;
const MS_PER_LETTER: Record<Language, number> = { en: 28, zh: 85 };

export function pauseAfter(from: Shown, { run, cursor }: Shown, language: Language): number {
  const [was, caption] = [from.cursor, cursor].map((at) => captionAt(run.route, run.captions, at));
  const text = caption === undefined || caption === was ? '' : run.captions.texts[caption];
  const reading = PLAIN_MS + say(text, language).length * MS_PER_LETTER[language];
  const watching = cursor.moves > from.cursor.moves ? CHANGE_MS : 0;
  return Math.min(LONGEST_MS, Math.max(reading, watching));
}
