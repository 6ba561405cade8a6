// The lines of a function that a lane's card may have room for.

import type { Source } from '../../lesson/built.ts';
import type { FunctionInfo } from '../../trace/trace.ts';
import { sourceLines, type Piece } from '../code/source-lines.ts';

const REACH = 10;
const MOST_PIECES = 60;

export interface ExcerptLine {
  line: number;
  /** Counted from the least indented line. The pieces start after it. */
  indent: number;
  pieces: Piece[];
}

export function excerptOf(
  source: Source | undefined,
  fn: FunctionInfo,
  middle: number,
): ExcerptLine[] {
  const from = Math.max(fn.line, middle - REACH);
  const to = Math.min(fn.endLine, middle + REACH);
  const lines = (source ? sourceLines(source) : []).slice(from - 1, to).map((all, offset) => {
    const [first = { text: '' }, ...rest] = all.slice(0, MOST_PIECES);
    const text = first.text.trimStart();
    return {
      line: from + offset,
      indent: first.text.length - text.length,
      pieces: [{ ...first, text }, ...rest],
    };
  });
  const filled = lines.filter(({ pieces }) => pieces.some(({ text }) => text));
  const body = filled.filter(({ line: at }) => at > fn.line && at < fn.endLine);
  const least = Math.min(...body.map(({ indent }) => indent));
  return filled.map((each) => ({ ...each, indent: Math.max(0, each.indent - least) }));
}
