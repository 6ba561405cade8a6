// Reads a lesson's Markdown: its text, where its slots are, and what it links to.

import { lexer, walkTokens, type Token } from 'marked';
import { LANGUAGES, type Language } from '../../trace/words.ts';
import { choices, failOn, lineAt, quote, type Mistake } from '../mistakes.ts';
import { placeOfLink } from '../prose-link.ts';
import type { Reader } from './reader.ts';
import { replaceInToken, type Replace } from './replace.ts';

const SLOTS = ['prediction', 'figure', 'challenge'] as const;
export type Slot = (typeof SLOTS)[number];

/** A run of Markdown, or the slot where the prediction, the figure or the challenge goes. */
export type Block = Token[] | Slot;

export interface Link {
  kind: 'link' | 'image';
  href: string;
  line: number;
}

export interface Prose {
  file: string;
  language: Language;
  /** Each slot is among them once. */
  blocks: Block[];
  links: Link[];
}

/** The text in each language that has a file. */
export function loadProse(
  fileOf: (language: Language) => string,
  reader: Reader,
  replace?: Replace,
): Prose[] {
  return LANGUAGES.flatMap((language) => {
    const markdown = reader.text(fileOf(language));
    return markdown === undefined
      ? []
      : [parseProse(fileOf(language), language, markdown, replace)];
  });
}

/** In that language, or else in the one that the author wrote. */
export function proseIn(all: Prose[], language: Language): Prose {
  return all.find((one) => one.language === language) ?? all[0] ?? parseProse('', language, '');
}

export function parseProse(
  file: string,
  language: Language,
  markdown: string,
  replace?: Replace,
): Prose {
  // Some keyboards type a no-break space right after a #, and it looks like any other.
  const text = markdown.replace(/\r\n?/g, '\n').replace(/^(#{1,6})\u00a0/gm, '$1 ');
  const tokens = lexer(text);
  const lineOf = lineFinder(text);
  const links: Link[] = [];
  const mistakes: Mistake[] = [];

  walkTokens(tokens, (token) => {
    if (replace) replaceInToken(token, replace);
    if (token.type !== 'link' && token.type !== 'image') return;
    const link: Link = { kind: token.type, href: token.href, line: lineOf(token.raw) };
    links.push(link);
    if (isSafe(link.href)) return;
    const message = `A page cannot link to ${quote(link.href)}. Use a path, https: or mailto:.`;
    mistakes.push({ file, line: link.line, message });
  });

  const items = tokens.map((token) => markedSlot(token) ?? token);
  for (const slot of SLOTS) {
    if (items.indexOf(slot) === items.lastIndexOf(slot)) continue;
    const message = `The ${slot} is placed twice. Keep one line each for ${choices(SLOTS)}.`;
    mistakes.push({ file, message });
  }
  failOn(mistakes);
  return { file, language, blocks: gather(withChallengeAfterBeats(withEverySlot(items))), links };
}

function markedSlot(token: Token): Slot | undefined {
  const name = token.type === 'html' && /^\s*<!--\s*(\w+)\s*-->\s*$/.exec(token.raw)?.[1];
  return SLOTS.find((slot) => slot === name);
}

function isSafe(href: string): boolean {
  const base = 'https://course.invalid/';
  return URL.canParse(href, base) && /^(https?|mailto):$/.test(new URL(href, base).protocol);
}

/** By default the figure follows the first paragraph, the prediction comes just before it, and the challenge is last. */
function withEverySlot(given: (Token | Slot)[]): (Token | Slot)[] {
  const items = [...given];
  if (!items.includes('figure')) {
    const paragraph = items.findIndex(
      (item) => typeof item !== 'string' && item.type === 'paragraph',
    );
    items.splice(Math.max(paragraph, items.indexOf('prediction')) + 1, 0, 'figure');
  }
  if (!items.includes('prediction')) items.splice(items.indexOf('figure'), 0, 'prediction');
  if (!items.includes('challenge')) items.push('challenge');
  return items;
}

/** The figure leaves the screen where the challenge begins, so all that needs it comes before. */
function withChallengeAfterBeats(items: (Token | Slot)[]): (Token | Slot)[] {
  const last = items.findLastIndex((item) => typeof item === 'string' || movesFigure(item));
  const others: (Token | Slot)[] = items.filter((item) => item !== 'challenge');
  return others.toSpliced(last, 0, 'challenge');
}

function movesFigure(token: Token): boolean {
  let found = false;
  walkTokens([token], (inner) => {
    if (inner.type === 'link' && placeOfLink(inner.href)) found = true;
  });
  return found;
}

function gather(items: (Token | Slot)[]): Block[] {
  const blocks: Block[] = [];
  for (const item of items) {
    const last = blocks.at(-1);
    if (typeof item === 'string') blocks.push(item);
    else if (Array.isArray(last)) last.push(item);
    else if (item.type !== 'space') blocks.push([item]);
  }
  return blocks;
}

/** Gives the lines of pieces of a text that are asked for in order. */
function lineFinder(text: string): (piece: string) => number {
  let offset = 0;
  let line = 1;
  return (piece) => {
    const found = Math.max(offset, text.indexOf(piece.split('\n')[0], offset));
    line += lineAt(text.slice(offset, found), Infinity) - 1;
    offset = found + 1;
    return line;
  };
}
