// How an author hears of a mistake: the file, the line, the field and what to do about it.

import { isAbsolute, relative } from 'node:path';
import { findNodeAtLocation, parseTree } from 'jsonc-parser';

/** The way to a value in a JSON file: `['scenarios', 0, 'plan']`. */
export type Field = (string | number)[];

export interface Mistake {
  file: string;
  line?: number;
  field?: Field;
  message: string;
}

/** Makes a mistake that points at a field of one JSON file. */
export type Blame = (field: Field, message: string) => Mistake;

export class CourseError extends Error {
  readonly mistakes: Mistake[];

  constructor(mistakes: Mistake[]) {
    const lines = [...new Set(mistakes.map(describe))];
    super([`${count(lines.length, 'thing')} to fix.`, ...lines].join('\n\n'));
    this.mistakes = mistakes;
  }
}

export function failOn(mistakes: Mistake[]): void {
  if (mistakes.length > 0) throw new CourseError(mistakes);
}

/** The mistakes that were thrown. Any other error is not the author's, and is thrown on. */
export function mistakesOf(thrown: unknown): Mistake[] {
  if (thrown instanceof CourseError) return thrown.mistakes;
  throw thrown;
}

export function blameIn(file: string, json: string): Blame {
  return (field, message) => {
    const root = parseTree(json);
    // A missing field has no line, so the nearest thing around it stands in.
    const nodes = field.map((_, end) => root && findNodeAtLocation(root, field.slice(0, end + 1)));
    return { file, line: lineAt(json, nodes.findLast(Boolean)?.offset ?? 0), field, message };
  };
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}

/** A path as short as it can be said from the working folder. */
export function shortPath(path: string): string {
  const near = relative('.', path) || '.';
  return isAbsolute(path) && near.length > path.length ? path : near;
}

/** Quotes an author's text, so that control characters never reach a terminal. */
export function quote(value: unknown): string {
  const text = JSON.stringify(value) ?? 'nothing';
  return text.length > 200 ? `${text.slice(0, 200)}…` : text;
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? '' : 's'}`;
}

export function choices(names: Iterable<string>): string {
  return [...new Set(names)].map(quote).join(', ') || 'none';
}

function describe({ file, line, field = [], message }: Mistake): string {
  const way = field.map((key) => (/^[a-z$]\w*$/i.test(`${key}`) ? `.${key}` : `[${quote(key)}]`));
  const place = line === undefined ? shortPath(file) : `${shortPath(file)}:${line}`;
  return `${place}  ${way.join('').replace(/^\./, '')}`.trimEnd() + `\n  ${message}`;
}
