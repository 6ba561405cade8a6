// The part of lesson.json's schema that says what a figure draws.

import * as v from 'valibot';
import { VIEW_NAMES } from '../views/registry.ts';
import { about, either, oneOrList, text, words } from './schema-parts.ts';

const builtInView = v.picklist(VIEW_NAMES);
const MODULE = /\.(m?js|ts)$/;
const ownView = v.pipe(v.string(), v.regex(MODULE));

/** A view is the name of a built-in one, or a file of the author's. */
export function isOwnView(view: string): boolean {
  return MODULE.test(view);
}

const view = about(
  'How to draw the value: a built-in view, or a module whose default export draws it.',
  v.lazy((input) => {
    if (!input) return v.union([builtInView, ownView]);
    return isOwnView(`${input}`) ? ownView : builtInView;
  }),
);

const pixels = v.pipe(v.number(), v.minValue(40), v.maxValue(600));

const drawing = {
  width: v.optional(
    about('The pixels of width that it would like. Panels share a row in that proportion.', pixels),
  ),
  height: v.optional(
    about('The pixels of height that it would like. Default: as its view says.', pixels),
  ),
  drawsEmpty: v.optional(
    about(
      'Calls your own view also while there is no value, no file or an empty one.',
      v.boolean(),
    ),
  ),
};

export const panel = either('path', [
  v.strictObject({
    title: words,
    view,
    ...drawing,
    variable: about(
      'A variable of the focus function. The view objects takes a list too.',
      oneOrList(text),
    ),
    in: v.optional(about('The function or file that has the variable, if not the focus.', text)),
  }),
  v.strictObject({
    title: words,
    view,
    ...drawing,
    path: about('A path on the disk. A * matches any text.', text),
  }),
]);

const panelList = v.pipe(v.array(panel), v.maxLength(4));
const auto = v.literal('auto');
export const panels = about(
  'What the figure draws. With "auto" it chooses from each run, also after an edit.',
  v.lazy((input) => (Array.isArray(input) ? panelList : v.union([panelList, auto]))),
);
