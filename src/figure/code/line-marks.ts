// Which lines of a file are marked, and the values that stand beside them.

import { withTimes } from '../../replay/clock.ts';
import type { FileLine } from '../../replay/lines.ts';
import type { FigureModel } from '../state/model.svelte.ts';
import { errorText } from '../words/problem-words.ts';
import type { Scene } from '../state/scene.ts';
import { describeWritten } from '../words/content-words.ts';
import type { FigureWords } from '../words/words.ts';

/** How one line is shown. */
export interface LineMark {
  line: number;
  /** Classes for the line and its number. */
  name: string;
  /** Drawn by the styles, so that it is no part of the text. */
  value?: string;
}

function valueMarks({ written, clock }: Scene, lines: string[], words: FigureWords): LineMark[] {
  return [...new Set(written.map(({ line }) => line))].flatMap((line, age) => {
    const onLine = written.filter((each) => each.line === line);
    const value = onLine
      .map((each) => {
        const text = withTimes(describeWritten(each, words), clock, words.language);
        return onLine.length > 1 ? `${each.name}: ${text}` : text;
      })
      .join(', ');
    // `status = 'done'` needs no 'done' beside it.
    if (lines[line - 1]?.includes(` = ${value};`)) return [];
    return { line, name: age === 0 ? 'latest' : '', value };
  });
}

export interface ErrorLine extends FileLine {
  message: string;
}

/** Where the code could not be compiled, or where code that the reader changed has thrown. */
export function errorLineOf(model: FigureModel): ErrorLine | undefined {
  const { problem, shown, code, language } = model;
  const ended = shown && shown.cursor.step === shown.run.route.final;
  const ends = ended ? shown.run.trace.processes.map(({ end }) => end) : [];
  const thrown = ends
    .flatMap((end) => ('error' in end ? end.error : []))
    .find(({ file }) => file && code.editor?.edits[file] !== undefined);
  const error = problem ?? thrown;
  if (!error?.file || !error.line) return undefined;
  return { file: error.file, line: error.line, message: errorText(error, language) };
}

export function lineMarks(
  file: string,
  lines: string[],
  scene: Scene | undefined,
  error: ErrorLine | undefined,
  breakpoints: FileLine[],
  words: FigureWords,
): LineMark[] {
  const marks = breakpoints
    .filter((breakpoint) => breakpoint.file === file)
    .map(({ line }): LineMark => ({ line, name: 'breakpoint' }));
  const marker = scene?.marker;
  if (scene && marker?.file === file) {
    for (let line = marker.line; line <= Math.min(marker.endLine, lines.length); line++) {
      marks.push({ line, name: `current ${marker.state}` });
    }
    marks.push(...valueMarks(scene, lines, words));
  }
  if (error?.file === file) {
    marks.push({ line: error.line, name: 'current failed error', value: error.message });
  }
  return marks;
}
