// Fetches a lesson and the player at once, and makes sure that the two are of one version.

import bundles from 'virtual:bundles';
import { once } from '../../trace/once.ts';
import type { LessonDownload, Player } from '../handover.ts';

/** `name` is its path from the root of a course. */
type NamedPlayer = Player & { name: string };

/** The root of the built course that this script belongs to. */
export const home = new URL(/* @vite-ignore */ './', import.meta.url);

/** A cached copy could name files that are gone. */
const currentJson = once(async (url: string) => {
  const response = await fetch(url, { cache: 'no-cache' });
  return response.ok ? response.json() : Promise.reject();
});

async function importPlayer(course: URL, name: string): Promise<NamedPlayer> {
  return { ...(await import(/* @vite-ignore */ course + name)), name };
}

/**
 * The player that the lesson was built with. This script may be a cached copy of an older one.
 * The parts that the scenario opens with are fetched beside it, and not after it.
 */
export async function loadPlayer(
  scenario: string | null,
  download?: LessonDownload,
): Promise<NamedPlayer> {
  const own = importPlayer(home, bundles.player).catch(() => undefined);
  const lesson = await download?.lesson.catch(() => undefined);
  if (!download || !lesson) {
    return (await own) ?? importPlayer(home, await currentJson(`${home}player.json`));
  }
  if (lesson.player !== bundles.player) return importPlayer(download.course, lesson.player);
  const [, parts = []] = lesson.parts.find(([id]) => !scenario || id === scenario) ?? [];
  for (const part of parts) import(/* @vite-ignore */ home + part).catch(() => {});
  return (await own) ?? importPlayer(download.course, lesson.player);
}

/** Nothing, if the element's attributes name no lesson's folder. */
export function downloadLesson(element: Element): LessonDownload | undefined {
  const id = element.getAttribute('lesson') ?? '';
  // The id can come from a URL, so it must stay one folder's name.
  if (!/^[\p{L}\p{N}_-]+$/u.test(id)) return undefined;
  const src = (element.getAttribute('src') || home.href).replace(/\/?$/, '/');
  if (!URL.canParse(src, element.baseURI)) return undefined;
  const course = new URL(src, element.baseURI);
  return { id, course, lesson: currentJson(`${course}lessons/${id}/figure.json`) };
}
