// What there is to share of a figure, as it stands now.

import type { FigureModel } from '../model.svelte.ts';
import type { Shared } from './snippets.ts';
import { writeLink } from './write-link.ts';

const MOST_LINES = 60;

/** The function that the figure opens on. */
function codeOf({ shown }: FigureModel): Shared['code'] {
  const { opening, code } = shown?.run ?? {};
  if (!opening || !code) return { file: '', text: '' };
  const { file, line, endLine } = opening;
  const shownLines = code.lines[file].slice(line - 1, endLine).slice(0, MOST_LINES);
  return { file, text: shownLines.join('\n') };
}

/** Nothing, if the place is too large for a link. */
export async function sharedOf(model: FigureModel): Promise<Shared | undefined> {
  const { course, lesson, language, scenario } = model;
  const place = model.place();
  const title = `${model.say(lesson.title)} · ${model.say(scenario.title)}`.replaceAll('`', '');
  const code = codeOf(model);
  const hash = await writeLink(place, model.code.original.sources);
  if (hash === undefined) return undefined;
  return { course, lesson: lesson.id, pages: lesson.languages, language, place, hash, title, code };
}
