// Puts an exhibit's figure into an element, and once it can be stepped fetches what it may need next.

import type { Figure, Place } from '../../figure/api.ts';
import { mountFigure } from '../../figure/mount.ts';
import css from '../../figure/styles/index.css?inline';
import { appearanceOf } from './attributes.ts';
import type { Cover } from '../handover.ts';
import { languageOf } from '../language.ts';
import { workerUrl } from '../engines/engine-urls.ts';
import { workerFailure } from './failures.ts';
import { idleAttribute } from './idle-attributes.ts';
import { storageKeysOf } from './storage-key.ts';
import type { Exhibit } from './exhibit.ts';

export interface OpenFigure {
  /** The key of what it shows. */
  key: string;
  figure: Figure;
  close(): void;
}

export function openFigure(
  element: HTMLElement,
  cover: Cover,
  { key, lesson, course, origin, path, start }: Exhibit,
  place: Place,
): OpenFigure {
  let isClosed = false;
  const { engine, openSandbox, fetchAhead, review, close } = start(cover.root);
  const figure = mountFigure(cover.root, css, {
    ...{ lesson, course, origin, place, engine, ...appearanceOf(element) },
    editing: { openSandbox, ...storageKeysOf(element, path) },
    onStep: announce,
  });

  function announce(step: number): void {
    const init = { detail: { step }, bubbles: true, composed: true };
    element.dispatchEvent(new CustomEvent('stepchange', init));
  }

  /** A failure that may pass is left for the next run that needs the worker, which tries again. */
  function tellIfLasting(thrown: unknown): void {
    const failure = workerFailure(thrown, workerUrl);
    if (isClosed || !failure || failure.passing) return;
    cover.tell(failure.words[languageOf(element)]);
  }

  /** The figure works all the same, so this is a note above it. */
  async function tellAuthor(): Promise<void> {
    const complaint = idleAttribute(element) ?? (await review?.().catch(() => undefined));
    if (complaint && !isClosed) cover.tell(complaint[languageOf(element)]);
  }

  // In a later task, so that the first step is painted first.
  void Promise.allSettled([figure.ready]).then(() =>
    setTimeout(() => {
      if (isClosed) return;
      fetchAhead?.().catch(tellIfLasting);
      void tellAuthor();
    }),
  );

  return {
    key,
    figure,
    close() {
      isClosed = true;
      figure.destroy();
      close();
    },
  };
}
