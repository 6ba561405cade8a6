// Puts a figure into a shadow root.

import { flushSync, mount, unmount } from 'svelte';
import type { Figure as FigureHandle, FigureOptions } from './api.ts';
import { hasEdits } from './edit/edits.ts';
import Figure from './Figure.svelte';
import { FigureModel } from './state/model.svelte.ts';
import { stepNumber } from './state/run.ts';

/** Not a timer, which a hidden tab would delay. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

/** `css` is the text of styles/index.css. */
export function mountFigure(root: ShadowRoot, css: string, options: FigureOptions): FigureHandle {
  const model = new FigureModel(options);
  model.show(options.place);
  // In a later task, by when the worker has its job. It then records while the page renders.
  const mounting = nextTask().then(() => mount(Figure, { target: root, props: { model, css } }));
  // A lesson that opens in the editor can be stepped before its text area has come.
  const finishEditor = (): void => void (model.code.editor && model.code.edit().catch(() => {}));
  void Promise.allSettled([model.jobs.ready]).then(nextTask).then(finishEditor);
  return {
    get ready() {
      return mounting.then(() => model.jobs.ready);
    },
    get presentable() {
      const withEdits = async (): Promise<void> => {
        await Promise.all([mounting, model.code.opened()]);
        if (!hasEdits(model.code.editor?.edits)) await this.ready;
      };
      return withEdits();
    },
    get place() {
      return model.place();
    },
    get step() {
      const { shown } = model;
      return shown ? stepNumber(shown.run, shown.cursor) : 0;
    },
    set step(step) {
      model.goToStep(step);
      flushSync();
    },
    get stepCount() {
      const route = model.shown?.run.route;
      return route ? route.final - route.start + 1 : 0;
    },
    get language() {
      return model.language;
    },
    set language(language) {
      model.language = language;
    },
    get theme() {
      return model.theme;
    },
    set theme(theme) {
      model.theme = theme;
    },
    get compact() {
      return model.compact;
    },
    set compact(compact) {
      model.compact = compact;
    },
    show: (place) => model.show(place),
    focus: (how) => root.querySelector<HTMLElement>('.figure')?.focus(how),
    destroy() {
      model.close();
      void mounting.then(unmount);
    },
  };
}
