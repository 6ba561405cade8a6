// What an author's own view returns: a picture as plain data.

import type { Words } from './words.ts';

/** An SVG element. Its other fields are its attributes, such as `x` or `'stroke-width'`. */
export interface Shape {
  tag: 'g' | 'rect' | 'circle' | 'ellipse' | 'line' | 'polyline' | 'polygon' | 'path' | 'text';
  /** For a `text`. It is never read as markup. */
  text?: Words | number;
  /** For a `g`. */
  children?: Shape[];
  [attribute: string]: unknown;
}

export interface Drawing {
  width: number;
  height: number;
  /** The picture in words, for a screen reader. */
  label: Words;
  shapes: Shape[];
}

/** It gets a variable's value or a file's JSON, or else the file's text. */
export type View<Value = unknown> = (value: Value) => Drawing;
