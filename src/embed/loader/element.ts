// <step-board>: waits until its figure is wanted, then hands everything to the player.

import type { Place } from '../../figure/api.ts';
import type { Controller } from '../handover.ts';
import { languageOf } from '../language.ts';
import { createCover } from './cover.ts';
import { downloadForBlocks, downloadLesson, loadPlayer } from './downloads.ts';
import { checkBrowser, whyNoPlayer } from './no-player.ts';

/** Each is also a property, because React and Vue set whichever they find. */
const REFLECTED = ['lesson', 'scenario', 'plan', 'at', 'breakpoints', 'lang', 'theme', 'src'];

const OF_BLOCKS = ['focus', 'watch', 'processes', 'faults', 'scenarios', 'stages'];
const OBSERVED = ['step', 'link', 'primary', 'compact', ...OF_BLOCKS];

export class StepBoard extends HTMLElement {
  static observedAttributes = [...REFLECTED, ...OBSERVED];

  #cover = createCover(this);
  #watcher = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.#start(),
    { rootMargin: '600px' },
  );
  #controller?: Controller;
  #loading = false;
  /** What was asked of the element before its player came, in order. */
  #asked: ((controller: Controller) => void)[] = [];
  #refuse: ((error: unknown) => void)[] = [];

  get ready(): Promise<void> {
    return new Promise((resolve, reject) => {
      if (!this.#controller) this.#refuse.push(reject);
      this.#ask((controller) => resolve(controller.ready()));
    });
  }

  get step(): number {
    this.#start();
    return this.#controller?.figure()?.step ?? 0;
  }

  set step(step: number | string | null) {
    if (step != null) this.#ask((controller) => controller.goTo(Number(step)));
  }

  get stepCount(): number {
    return this.#controller?.figure()?.stepCount ?? 0;
  }

  get place(): Place | undefined {
    return this.#controller?.figure()?.place;
  }

  show(place: Place): void {
    this.#ask((controller) => controller.show(place));
  }

  override focus(options?: FocusOptions): void {
    this.#ask((controller) => controller.focus(options));
  }

  connectedCallback(): void {
    // A property that was set before the element was defined hides the accessor of that name.
    for (const name of [...REFLECTED, 'step']) {
      if (!Object.hasOwn(this, name)) continue;
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    if (this.#asked.length || this.hasAttribute('primary')) this.#start();
    else this.#watcher.observe(this);
  }

  disconnectedCallback(): void {
    // An element that is only moved is connected again before this microtask, and keeps its figure.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#watcher.disconnect();
      this.#stop();
    });
  }

  adoptedCallback(): void {
    this.#cover.adopted();
    this.#controller?.adopted();
  }

  attributeChangedCallback(name: string): void {
    if (name === 'primary') this.#start();
    this.#controller?.update();
  }

  #ask(action: (controller: Controller) => void): void {
    if (this.#controller) return action(this.#controller);
    this.#asked.push(action);
    this.#start();
  }

  #start(): void {
    if (!this.isConnected || this.#controller) return;
    this.#watcher.disconnect();
    if (!this.#loading) void this.#load();
  }

  #stop(): void {
    this.#controller?.destroy();
    this.#controller = undefined;
  }

  async #load(): Promise<void> {
    this.#loading = true;
    this.#cover.tell();
    try {
      checkBrowser();
      const loading = loadPlayer(this.getAttribute('scenario'), downloadLesson(this));
      const engine = downloadForBlocks(this);
      const player = await loading;
      if (!this.isConnected) return;
      const controller = player.control(this, this.#cover, {
        downloadLesson,
        engine,
        player: player.name,
        restart: () => (this.#stop(), this.#start()),
      });
      this.#controller = controller;
      this.#refuse = [];
      for (const action of this.#asked.splice(0)) action(controller);
    } catch (cause) {
      const { text, passing } = whyNoPlayer(cause, languageOf(this));
      this.#cover.tell(text, passing ? () => this.#start() : undefined);
      for (const reject of this.#refuse.splice(0)) reject(new Error(text, { cause }));
    } finally {
      this.#loading = false;
    }
  }
}

// Not in a static block: old browsers cannot parse one, and could then not show their message.
for (const name of REFLECTED) {
  Object.defineProperty(StepBoard.prototype, name, {
    get(this: StepBoard): string {
      return this.getAttribute(name) ?? '';
    },
    set(this: StepBoard, value: unknown): void {
      if (value == null) this.removeAttribute(name);
      else this.setAttribute(name, String(value));
    },
  });
}
