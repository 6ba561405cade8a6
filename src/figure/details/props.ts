// What each tab's view is given.

import type { FigureModel, Shown } from '../state/model.svelte.ts';
import type { DetailWords } from './words.ts';

export interface DetailProps {
  model: FigureModel;
  shown: Shown;
  words: DetailWords;
}
