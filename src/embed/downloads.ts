// Starts everything that a figure needs at once, so that no request waits for another.

import bundles from 'virtual:bundles';
import type { Lesson } from '../lesson/built.ts';
import { connect, type PageWorker } from './connection.ts';

type Player = [typeof import('./player.ts'), typeof import('./styles.ts')];

export interface LessonDownload {
  id: string;
  course: URL;
  /** The URL of the compiled program. */
  program: string;
  lesson: Promise<Lesson>;
  sources(): Promise<Lesson['sources']>;
  workerStarted: Promise<void>;
}

/** The root of the built course that this script belongs to. */
export const home = new URL(/* @vite-ignore */ './', import.meta.url);

const files = new Map<string, Promise<unknown>>();
let player: Promise<Player> | undefined;
let failures = 0;

/**
 * A browser may remember that an import failed, so a retry needs another URL for the same file.
 * A query will not do, because the player's lazy chunks would import it again without one. They
 * do inherit its folder, so each retry escapes another choice of the letters in that name.
 */
function respelled(path: string, attempt: number): string {
  return path.replace(/^\w+/, (folder) =>
    folder.replace(/./g, (letter, index: number) =>
      (attempt >> index) & 1 ? `%${letter.charCodeAt(0).toString(16)}` : letter,
    ),
  );
}

function load<T>(path: string): Promise<T> {
  return import(/* @vite-ignore */ home + respelled(path, failures));
}

export function loadPlayer(): Promise<Player> {
  // The course's own pages carry the styles, for their first frame.
  const css =
    document.head.querySelector<HTMLTemplateElement>('#stepboard-styles')?.content.textContent;
  return (player ??= Promise.all([
    load<Player[0]>(bundles.player),
    css ? { default: css } : load<Player[1]>(bundles.styles),
  ]).catch((error: unknown) => {
    failures++;
    player = undefined;
    throw error;
  }));
}

export const workerUrl = home + bundles.worker;

export function sharedWorker(): PageWorker {
  return connect(workerUrl);
}

/** Each file is fetched once, unless that fails. */
function json<T>(url: string): Promise<T> {
  let file = files.get(url);
  if (!file) {
    file = fetch(url).then((response) => (response.ok ? response.json() : Promise.reject()));
    files.set(url, file);
    file.catch(() => files.delete(url));
  }
  return file as Promise<T>;
}

/** Nothing, if the element's attributes name no lesson's folder. */
export function downloadLesson(element: Element): LessonDownload | undefined {
  const id = element.getAttribute('lesson') ?? '';
  // The id can come from a URL, so it must stay one folder's name.
  if (!/^[\p{L}\p{N}_-]+$/u.test(id)) return undefined;
  const src = (element.getAttribute('src') || home.href).replace(/\/?$/, '/');
  if (!URL.canParse(src, element.baseURI)) return undefined;
  const course = new URL(src, element.baseURI);
  const folder = `${course}lessons/${id}/`;
  const program = `${folder}program.js`;
  const lesson = json<Lesson>(`${folder}lesson.json`);
  const sources = (): Promise<Lesson['sources']> => json(`${folder}sources.json`);
  // That piece of text may be in any file.
  if (element.hasAttribute('at')) void sources();
  const worker = sharedWorker();
  worker.preload(program);
  return { id, course, program, lesson, sources, workerStarted: worker.started };
}
