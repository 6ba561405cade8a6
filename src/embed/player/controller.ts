// Keeps an element's figure in line with its attributes, its properties and the page's address.

import type { Figure, Place } from '../../figure/api.ts';
import { isLink } from '../../figure/share/link-format.ts';
import { appearanceOf } from './attributes.ts';
import { programIn } from './code-blocks.ts';
import { holdWorker } from '../engines/page-worker.ts';
import type { Controller, Cover, Loader } from '../handover.ts';
import { languageOf } from '../language.ts';
import { addressNamesPlace, destinationOf, type Wish } from './destination.ts';
import { workerUrl } from '../engines/engine-urls.ts';
import { Failure, runFailure, workerFailure } from './failures.ts';
import { keepPlaces } from './kept-places.ts';
import { openFigure, type OpenFigure } from './open-figure.ts';
import { identityOf } from './storage-key.ts';
import type { Exhibit } from './exhibit.ts';

const PLACE_ATTRIBUTES = ['scenario', 'plan', 'at', 'step', 'breakpoints', 'link'];

export function control(element: HTMLElement, cover: Cover, loader: Loader): Controller {
  const releaseWorker = holdWorker();
  let open: OpenFigure | undefined;
  /** What the element's attributes and children last asked for. */
  let seen = written();
  /** Counts the requests to show a place. Only the latest may touch the page. */
  let turn = 0;
  let arrival = Promise.resolve();
  let moving = false;
  /** The latest request, until the figure has been given its place. */
  let untold: Wish | undefined;
  let wantedStep: number | undefined;
  let destroyed = false;

  function written(): { lesson: string; place: string } {
    const [lesson, src] = ['lesson', 'src'].map((name) => element.getAttribute(name));
    return {
      lesson: JSON.stringify(lesson ? [lesson, src] : [programIn(element)]),
      place: JSON.stringify(PLACE_ATTRIBUTES.map((name) => element.getAttribute(name))),
    };
  }

  function close(): void {
    open?.close();
    open = undefined;
    cover.slot.hidden = false;
  }

  function mount(exhibit: Exhibit, place: Place): Figure {
    close();
    const { figure } = (open = openFigure(element, cover, exhibit, place));
    figure.presentable.then(
      () => open?.figure === figure && (cover.slot.hidden = true),
      () => {},
    );
    return figure;
  }

  async function travel(isLatest: () => boolean, wish: Wish): Promise<void> {
    const { exhibit, place, notice } = await destinationOf(element, wish, loader);
    if (!isLatest()) return;
    untold = undefined;
    if ((exhibit.player ?? loader.player) !== loader.player) return loader.restart();
    cover.tell(notice?.words[languageOf(element)]);
    const same = open?.key === exhibit.key ? open.figure : undefined;
    same?.show(place);
    try {
      await (same ?? mount(exhibit, place)).ready;
    } catch (thrown) {
      // A figure shows its own failed run. But if a post's code blocks are still in view, they
      // stay, under a message.
      const failure = workerFailure(thrown, workerUrl);
      if (failure) throw failure;
      if (exhibit.origin !== 'page' || cover.slot.hidden) return;
      throw runFailure(thrown);
    }
  }

  function move(wish: Wish): void {
    const mine = ++turn;
    const isLatest = (): boolean => mine === turn;
    moving = true;
    untold = wish;
    arrival = travel(isLatest, wish).then(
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
        const retry = (): void => (cover.tell(), move(wish));
        const text = failure?.words[languageOf(element)] ?? String(thrown);
        cover.tell(text, failure?.passing ? retry : undefined);
        throw thrown;
      },
    );
    arrival.catch(() => {});
  }

  function followElement(): void {
    if (destroyed) return;
    const before = seen;
    seen = written();
    if (seen.lesson !== before.lesson) close();
    if (seen.lesson !== before.lesson || seen.place !== before.place) move('attributes');
    if (open) Object.assign(open.figure, appearanceOf(element));
  }

  /** False if neither the history nor the address has a place for the figure. */
  function followAddress(): boolean {
    const kept = places?.current();
    if (!kept && !addressNamesPlace(element)) return false;
    move(kept ?? 'address');
    // Like any link to a fragment. From inside an iframe this would scroll someone else's page.
    if (!kept && isLink(location.hash) && window === top) {
      element.scrollIntoView({ block: 'nearest' });
    }
    return true;
  }

  function goTo(step: number): void {
    followElement();
    wantedStep = moving ? step : undefined;
    if (!moving && open) open.figure.step = step;
  }

  const places = element.hasAttribute('primary')
    ? keepPlaces(element, {
        identity: () => identityOf(element),
        place: () => (typeof untold === 'string' ? undefined : (untold ?? open?.figure.place)),
        onEntry: followAddress,
      })
    : undefined;
  if (!followAddress()) move('attributes');
  // A framework may keep the element from one post to the next, and replace only its code blocks.
  const children = new MutationObserver(followElement);
  children.observe(element, { childList: true, characterData: true, subtree: true });

  return {
    figure: () => (cover.slot.hidden ? open?.figure : undefined),
    async ready() {
      followElement();
      await arrival;
      return open?.figure.ready;
    },
    goTo,
    show(place) {
      followElement();
      places?.noteEntry();
      wantedStep = undefined;
      move(place);
    },
    focus(options) {
      if (cover.slot.hidden) open?.figure.focus(options);
      else arrival.then(() => open?.figure.focus(options)).catch(() => {});
    },
    // Frameworks set attributes one by one; the figure moves once.
    update: () => queueMicrotask(followElement),
    adopted() {
      const place = open?.figure.place;
      close();
      move(place ?? 'attributes');
    },
    destroy() {
      destroyed = true;
      turn++;
      arrival = Promise.reject(new DOMException('The figure left the page.', 'AbortError'));
      arrival.catch(() => {});
      places?.close();
      children.disconnect();
      close();
      releaseWorker();
      cover.tell();
    },
  };
}
