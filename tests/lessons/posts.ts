// The run of a program that a post gives as code blocks, so that its panels are inferred.

import type { Shown } from '../../src/figure/state/run.ts';
import { lessonOfBlocks } from '../../src/lesson/post/lesson-of-blocks.ts';
import { figureOf, show } from './figures.ts';

export interface Post {
  /** It can use `fs` without asking for it, and so can `setup`. */
  code: string;
  setup?: string;
  focus?: string;
  watch?: string;
  processes?: string;
  plan?: string;
}

/** Stands at the end of the run. */
export async function endOfPost({ code, setup = '', plan, ...options }: Post): Promise<Shown> {
  const FS = "const fs = require('fs');";
  const texts = [`// setup\n${FS}\n${setup}`, `${FS}\n${code}`];
  const blocks = texts.map((text) => ({ language: 'js', text }));
  const figure = figureOf(lessonOfBlocks({ blocks, ...options }));
  await show(figure, { plan });
  figure.command('run');
  return figure.shown!;
}
