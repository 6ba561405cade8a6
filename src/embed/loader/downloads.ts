// Fetches the player, and beside it all else that a figure's first step waits for.

import bundles from 'virtual:bundles';
import { once } from '../../trace/once.ts';
import type { EngineDownload, LessonDownload, Player } from '../handover.ts';
import { scriptAt } from '../script-at.ts';

/** `name` is its path from the root of a course. */
type NamedPlayer = Player & { name: string };

/** The root of the built course that this script belongs to. */
export const home = new URL(/* @vite-ignore */ './', import.meta.url);

/** Every block of Python has this in its language or its file's name. Its engine is another. */
const PYTHON = /\bpy(thon3?)?\b/i;

const engineAt = once(scriptAt);

/** A cached copy could name files that are gone. */
const currentJson = once(async (url: string) => {
  const response = await fetch(url, { cache: 'no-cache' });
  return response.ok ? response.json() : Promise.reject();
});

async function importPlayer(course: URL, name: string): Promise<NamedPlayer> {
  return { ...(await import(/* @vite-ignore */ course + name)), name };
}

/** A part that fails says so when the player asks for it. */
function fetchParts(paths: string[]): void {
  for (const path of paths) import(/* @vite-ignore */ home + path).catch(() => {});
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
  fetchParts(parts);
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

/** Nothing, unless the element plainly holds blocks of JavaScript. The player sees to any others. */
export function downloadForBlocks(element: Element): EngineDownload | undefined {
  if (element.getAttribute('lesson') || !element.querySelector('pre')) return undefined;
  if (PYTHON.test(element.innerHTML)) return undefined;
  const url = home + bundles.sandboxes.javascript.engine;
  const script = engineAt(url);
  fetchParts(bundles.partsOfBlocks);
  return { url, script };
}
