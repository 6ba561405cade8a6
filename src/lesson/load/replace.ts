// Applies an edition's replacements. Only a whole piece is replaced, never a part of one.

import type { Token } from 'marked';
import { placeOfLink } from '../prose-link.ts';

export type Replace = (piece: string) => string;

export interface Replacer {
  replace: Replace;
  /** The table's keys that nothing has matched so far. */
  unused(): string[];
}

export function replacerOf(table: Record<string, string>): Replacer {
  const unused = new Set(Object.keys(table));
  return {
    replace(piece) {
      unused.delete(piece);
      return Object.hasOwn(table, piece) ? table[piece] : piece;
    },
    unused: () => [...unused],
  };
}

/** Each string in JSON data, or else each piece of it that stands in backticks. */
export function replaceInJson<T>(data: T, replace: Replace): T {
  return JSON.parse(JSON.stringify(data), (_, value: unknown) => {
    if (typeof value !== 'string') return value;
    const whole = replace(value);
    if (whole !== value) return whole;
    return value.replace(/`([^`]+)`/g, (_, code: string) => `\`${replace(code)}\``);
  });
}

/** A piece of code in prose, or the line and the subjects that a link into the figure names. */
export function replaceInToken(token: Token, replace: Replace): void {
  if (token.type === 'codespan') token.text = replace(token.text);
  const place = token.type === 'link' ? placeOfLink(token.href) : undefined;
  if (token.type !== 'link' || !place) return;
  const fields = new URLSearchParams(token.href.slice(1));
  const written = `${fields}`;
  if (place.at !== undefined) fields.set('at', replace(place.at));
  if (place.show) fields.set('show', place.show.map(replace).join());
  if (`${fields}` !== written) token.href = `#${fields}`;
}
