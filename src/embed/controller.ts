// Keeps an element's figure in line with its attributes, its properties and the page's link.

import type { Figure, Place } from '../figure/api.ts';
import { mountFigure } from '../figure/mount.ts';
import { isLink, LinkError } from '../figure/share/link-format.ts';
import css from '../figure/styles/index.css?inline';
import type { Lesson } from '../lesson/built.ts';
import { placeOf, storageKeyOf, themeOf } from './attributes.ts';
import { holdWorker } from './connection.ts';
import { languageOf, type Cover } from './cover.ts';
import type * as downloads from './downloads.ts';
import { workerUrl } from './engine-urls.ts';
import { Failure, workerFailure } from './failures.ts';
import { lessonEngine } from './lesson-engine.ts';
import { badAddress, checkScenario, openLesson } from './open-lesson.ts';

/** What the loader has already begun, and so must lend to the player. */
interface Loader {
  downloadLesson: typeof downloads.downloadLesson;
  /** The name of this player. */
  player: string;
  /** Starts the element again, with the player that its lesson names. */
  restart(): void;
}
type Choice = (download: downloads.LessonDownload) => Place | Promise<Place>;

export interface Controller {
  /** The figure, once it can be stepped. */
  figure(): Figure | undefined;
  ready(): Promise<void>;
  goTo(step: number): void;
  show(place: Place): void;
  /** An attribute has changed. */
  update(): void;
  destroy(): void;
}

const LESSON_ATTRIBUTES = ['lesson', 'src'];
const PLACE_ATTRIBUTES = ['scenario', 'plan', 'at', 'step', 'breakpoints'];

export function control(element: HTMLElement, cover: Cover, loader: Loader): Controller {
  const releaseWorker = holdWorker();
  const seen = new Map<string, string | null>();
  let figure: Figure | undefined;
  /** Counts the moves that were asked for. Only the latest may touch the page. */
  let turn = 0;
  let arrival = Promise.resolve();
  let moving = false;
  let wantedStep: number | undefined;
  let destroyed = false;

  function close(): void {
    figure?.destroy();
    figure = undefined;
    cover.slot.hidden = false;
  }

  function announce(step: number): void {
    const init = { detail: { step }, bubbles: true, composed: true };
    element.dispatchEvent(new CustomEvent('stepchange', init));
  }

  /** A place that was asked for and cannot be had leaves the reader a figure all the same. */
  async function choosePlace(
    lesson: Lesson,
    choice?: () => ReturnType<Choice>,
  ): Promise<[Place, Failure?]> {
    const usual = (): Place => checkScenario(lesson, placeOf(element));
    try {
      return [choice ? checkScenario(lesson, await choice()) : usual()];
    } catch (thrown) {
      if (thrown instanceof LinkError) {
        return [usual(), new Failure({ kind: 'link', fault: thrown.fault })];
      }
      if (choice && thrown instanceof Failure) return [usual(), thrown];
      throw thrown;
    }
  }

  /** A failure that may pass is left for the next run that needs the worker, which tries again. */
  function tellIfLasting(thrown: unknown): void {
    const failure = workerFailure(thrown, workerUrl);
    if (figure && failure && !failure.passing) cover.tell(failure.words[languageOf(element)]);
  }

  async function travel(isLatest: () => boolean, choice?: Choice): Promise<void> {
    const download = loader.downloadLesson(element) ?? badAddress(element);
    const lesson = await openLesson(download);
    const [place, notice] = await choosePlace(lesson, choice && (() => choice(download)));
    if (!isLatest()) return;
    if (lesson.player !== loader.player) return loader.restart();
    cover.tell(notice?.words[languageOf(element)]);
    if (figure) figure.show(place);
    else {
      figure = mountFigure(cover.root, css, {
        lesson,
        place,
        engine: lessonEngine(download.course, lesson, tellIfLasting),
        editing: {
          async openSandbox() {
            const { createSandbox } = await import('./sandbox/sandbox.ts');
            return createSandbox(cover.root);
          },
          storageKey: storageKeyOf(element, `${download.course.pathname}${lesson.id}`),
        },
        course: download.course,
        language: languageOf(element),
        theme: themeOf(element),
        compact: element.hasAttribute('compact'),
        onStep: announce,
      });
    }
    // The figure itself explains a run that failed. A worker that never came is for us.
    const failure = await figure.ready.then(
      () => undefined,
      (thrown: unknown) => workerFailure(thrown, workerUrl),
    );
    if (failure) throw failure;
  }

  function move(choice?: Choice): void {
    const mine = ++turn;
    const isLatest = (): boolean => mine === turn;
    moving = true;
    arrival = travel(isLatest, choice).then(
      () => {
        if (!isLatest()) return arrival;
        moving = false;
        cover.slot.hidden = true;
        if (wantedStep !== undefined) goTo(wantedStep);
      },
      (thrown: unknown) => {
        if (!isLatest()) return arrival;
        close();
        const failure = thrown instanceof Failure ? thrown : workerFailure(thrown, workerUrl);
        const retry = (): void => (cover.tell(), move(choice));
        const text = failure?.words[languageOf(element)] ?? String(thrown);
        cover.tell(text, failure?.passing ? retry : undefined);
        throw thrown;
      },
    );
    arrival.catch(() => {});
  }

  function changed(names: string[]): boolean {
    const differing = names.filter((name) => seen.get(name) !== element.getAttribute(name));
    for (const name of differing) seen.set(name, element.getAttribute(name));
    return differing.length > 0;
  }

  function followAttributes(): void {
    if (destroyed) return;
    const [otherLesson, otherPlace] = [changed(LESSON_ATTRIBUTES), changed(PLACE_ATTRIBUTES)];
    if (otherLesson) close();
    if (otherLesson || otherPlace) move();
    if (!figure) return;
    figure.language = languageOf(element);
    figure.theme = themeOf(element);
    figure.compact = element.hasAttribute('compact');
  }

  function followLink(): void {
    const { hash } = location;
    if (!element.hasAttribute('primary') || !isLink(hash)) return;
    move(async (download) => {
      const reader = import('../figure/share/read-link.ts').catch(() => {
        throw new Failure({ kind: 'download', url: `${download.course}assets/` });
      });
      const [{ readLink }, { sources }] = await Promise.all([reader, download.lesson]);
      return readLink(hash, sources);
    });
    // Like any link to a fragment. From inside a frame this would scroll someone else's page.
    if (window === top) element.scrollIntoView();
  }

  function goTo(step: number): void {
    followAttributes();
    wantedStep = moving ? step : undefined;
    if (!moving && figure) figure.step = step;
  }

  followAttributes();
  followLink();
  addEventListener('hashchange', followLink);

  return {
    figure: () => (cover.slot.hidden ? figure : undefined),
    async ready() {
      followAttributes();
      await arrival;
      return figure?.ready;
    },
    goTo,
    show(place) {
      followAttributes();
      wantedStep = undefined;
      move(() => place);
    },
    // Frameworks set attributes one by one; the figure moves once.
    update: () => queueMicrotask(followAttributes),
    destroy() {
      destroyed = true;
      turn++;
      arrival = Promise.reject(new DOMException('The figure left the page.', 'AbortError'));
      arrival.catch(() => {});
      removeEventListener('hashchange', followLink);
      close();
      releaseWorker();
      cover.tell();
    },
  };
}
