// Takes the reader's paragraph along to a lesson's other language or edition, and to an edition
// the figure's place too. Between languages the element sees to that itself.

import type { Place } from '../../figure/api.ts';
import { unpackLesson } from '../../lesson/published.ts';
import type { Reading } from './beats.ts';
import { placeInEdition, type Lines } from './counterpart.ts';
import { isPlainClick, type FigureElement } from './figure.ts';
import { courseFolder } from './storage.ts';

const KEY = 'stepboard:switch';

interface Switch {
  /** The path of the page that it leads to. */
  to: string;
  lesson: string;
  place?: Place;
  reading: Reading;
}

function takeSwitch(): Switch | undefined {
  try {
    const taken: Switch | null = JSON.parse(sessionStorage.getItem(KEY)!);
    sessionStorage.removeItem(KEY);
    return taken?.to === location.pathname ? taken : undefined;
  } catch {
    return undefined;
  }
}

/** The switch by which the reader has just come to this page. */
export const arrival = takeSwitch();

export function noteSwitches(figure: FigureElement, reading: () => Reading): void {
  addEventListener('click', (event) => {
    const link = (event.target as Element).closest<HTMLAnchorElement>('[hreflang], [data-edition]');
    if (!link || !isPlainClick(event)) return;
    const lesson = figure.getAttribute('lesson')!;
    const place = link.dataset.edition && !figure.place?.own ? figure.place : undefined;
    try {
      const leaving: Switch = { to: link.pathname, lesson, place, reading: reading() };
      sessionStorage.setItem(KEY, JSON.stringify(leaving));
    } catch {
      // Storage is denied or full. The other page opens at its start.
    }
  });
}

async function linesOf(lesson: string): Promise<Lines> {
  const response = await fetch(`${courseFolder}lessons/${lesson}/figure.json`);
  const sources = Object.entries(unpackLesson(await response.json()).sources);
  return Object.fromEntries(sources.map(([path, { text }]) => [path, text.split('\n')]));
}

/** Where the reader stood in the edition that they have come from, if they have. */
export async function placeOnArrival(figure: FigureElement): Promise<Place | undefined> {
  if (!arrival?.place) return undefined;
  const lessons = [arrival.lesson, figure.getAttribute('lesson')!];
  const [from, to] = await Promise.all(lessons.map(linesOf)).catch(() => []);
  return from && placeInEdition(arrival.place, from, to);
}
