// Puts a figure into a shadow root.

import { flushSync, mount, unmount } from 'svelte';
import type { Figure as FigureHandle, FigureOptions } from './api.ts';
import Figure from './Figure.svelte';
import { FigureModel } from './model.svelte.ts';

/** `css` is the text of styles/index.css. */
export function mountFigure(root: ShadowRoot, css: string, options: FigureOptions): FigureHandle {
  const model = new FigureModel(options);
  // First, so that the worker records while the page renders.
  model.show(options.place);
  const component = mount(Figure, { target: root, props: { model, css } });
  return {
    get ready() {
      return model.jobs.ready;
    },
    get step() {
      const { shown } = model;
      return shown ? Math.max(0, shown.cursor.step - shown.run.route.start) : 0;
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
    show: (place) => model.show(place),
    destroy() {
      model.close();
      void unmount(component);
    },
  };
}
