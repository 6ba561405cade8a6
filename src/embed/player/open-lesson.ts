// Waits for a lesson, and finds out why when it does not come.

import type { Place } from '../../figure/api.ts';
import { CHALLENGE, type Lesson } from '../../lesson/built.ts';
import { unpackLesson } from '../../lesson/published.ts';
import type { LessonDownload } from '../handover.ts';
import { Failure } from './failures.ts';
import type { OpenLesson } from '../engines/lesson-engine.ts';
import { recordedRuns } from '../engines/recorded-runs.ts';

/** All the figures of a lesson share its sources and its runs, and so what is worked out from them. */
const opened = new WeakMap<object, OpenLesson>();

async function lessonIds(course: URL): Promise<string[]> {
  const response = await fetch(`${course}lessons/index.json`);
  return [...((await response.json()) as string[])];
}

export function badAddress(element: Element): never {
  const [lesson, src] = ['lesson', 'src'].map((name) => element.getAttribute(name) ?? '');
  throw new Failure({ kind: 'bad_address', lesson, src });
}

export async function openLesson({
  id,
  course,
  lesson: download,
}: LessonDownload): Promise<OpenLesson> {
  const folder = `${course}lessons/${id}/`;
  const packed = await download.catch(async () => {
    // The status cannot tell: hosts answer a missing file with a page, or with no CORS header.
    const known = await lessonIds(course).catch(() => undefined);
    if (known && !known.includes(id)) throw new Failure({ kind: 'unknown_lesson', id, known });
    throw new Failure({ kind: 'download', url: `${folder}figure.json` });
  });
  if (!opened.has(packed)) {
    const lesson = unpackLesson(packed);
    opened.set(packed, { lesson, folder, recorded: recordedRuns(lesson, folder) });
  }
  return opened.get(packed)!;
}

export function checkScenario(lesson: Lesson, place: Place): Place {
  const known = lesson.scenarios.map(({ id }) => id);
  if (lesson.challenge) known.push(CHALLENGE);
  if (place.scenario === undefined || known.includes(place.scenario)) return place;
  throw new Failure({ kind: 'unknown_scenario', id: place.scenario, known });
}
