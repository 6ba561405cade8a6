// Takes out the white space that compiled code can do without, since every reader downloads it.

import { parse, type Token } from 'acorn';

/** No statement can end at a line break after one of the first, or needs one before the second. */
const OPENERS = ['{', '(', '[', ',', ';'];
const CLOSERS = ['}', ')', ']', ',', ';'];
/** These never run together with the token beside them. */
const SEPARATORS = [...OPENERS, ...CLOSERS, ':', '='];

/** `code` is a module. A minifier would also change the names of its functions and variables. */
export function withoutSpacing(code: string): string {
  const tokens: Token[] = [];
  parse(code, { ecmaVersion: 2025, sourceType: 'module', onToken: tokens });
  const pieces = tokens.map((token, index) => {
    const before = tokens[index - 1];
    const gap = before ? neededOf(code.slice(before.end, token.start), before, token) : '';
    return gap + code.slice(token.start, token.end);
  });
  return pieces.join('');
}

function neededOf(gap: string, before: Token, after: Token): string {
  const [left, right] = [before.type.label, after.type.label];
  if (gap === '' || OPENERS.includes(left) || CLOSERS.includes(right)) return '';
  if (/[\n\u2028\u2029]/.test(gap)) return '\n';
  return SEPARATORS.includes(left) || SEPARATORS.includes(right) ? '' : ' ';
}
