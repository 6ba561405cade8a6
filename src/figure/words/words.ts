// The words of the figure's first view. Parts that load later bring their own.

import type { Language } from '../../trace/words.ts';
import { en, type FigureWords } from './words-en.ts';
import { zh } from './words-zh.ts';

export type { FigureWords };

export const WORDS: Record<Language, FigureWords> = { en, zh };
