// From the text of a file to a syntax tree of plain JavaScript, with every line where it was.

import { Parser, type Comment, type Program } from 'acorn';
import { transform } from 'sucrase';
import { LIMITS } from '../../trace/limits.ts';
import { EngineError } from '../../trace/problem.ts';

export interface Parsed {
  /** The file's text, with plain line breaks. */
  source: string;
  /** The same without its types. */
  code: string;
  tree: Program;
  comments: Comment[];
  /** The line, from 1, of an offset into `code`. */
  lineAt(offset: number): number;
}

/** `export { A }` outlives an imported type `A`. Such an export is left out later. */
class StrippedParser extends Parser {
  checkLocalExport(): void {}
}

export function syntaxError(file: string, line: number, message: string): EngineError {
  return new EngineError('syntax', `${file}:${line}: ${message}`, { file, line });
}

export function checkSize(path: string, bytes: number): void {
  if (bytes <= LIMITS.source) return;
  const message = `${path} is over the limit of 1 MB for a source file.`;
  throw new EngineError('limit', message, { file: path, limit: 'source' });
}

export function parse(path: string, source: string): Parsed {
  checkSize(path, new TextEncoder().encode(source).length);
  const text = source
    .replace(/^\uFEFF/, '')
    .replace(/^#!/, '//')
    .replace(/\r\n?/g, '\n');
  const isTypeScript = /\.[cm]?ts$/.test(path);
  const code = isTypeScript ? naming(path, text, stripTypes) : text;
  const comments: Comment[] = [];
  const tree = naming(path, code, () =>
    (isTypeScript ? StrippedParser : Parser).parse(code, {
      ecmaVersion: 2025,
      sourceType: 'module',
      preserveParens: true,
      ranges: true,
      onComment: comments,
    }),
  );
  return { source: text, code, tree, comments, lineAt: lineFinder(code) };
}

function stripTypes(text: string): string {
  return transform(text, { transforms: ['typescript'], disableESTransforms: true }).code;
}

/** Runs a parser, and gives what it throws the file and line. */
function naming<T>(path: string, text: string, parser: (text: string) => T): T {
  try {
    return parser(text);
  } catch (error) {
    const { message, pos = 0 } = error as Error & { pos?: number };
    throw syntaxError(path, lineFinder(text)(pos), message.replace(/ \(\d+:\d+\)$/, ''));
  }
}

export function lineFinder(text: string): (offset: number) => number {
  const breaks = Array.from(text.matchAll(/\n/g), ({ index }) => index);
  return (offset) => {
    let low = 0;
    let high = breaks.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (breaks[middle] < offset) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  };
}
