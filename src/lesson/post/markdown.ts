// Finds the figures that a post in Markdown makes of its code blocks.

import { lexer, walkTokens } from 'marked';
import { BLOCK_OPTIONS, languageNamed, type Block, type BlockProgram } from './blocks.ts';

export interface PostedFigure {
  program: BlockProgram;
  /** All that its tag has, by name. */
  attributes: Record<string, string>;
}

const TAG = /<step-board\b((?:"[^"]*"|'[^']*'|[^"'>])*)>|<\/step-board\s*>/gi;
const ATTRIBUTE = /([^\s=]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?/g;
const NAMED_SIGNS: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

function unescape(value: string): string {
  return value.replace(/&(?:(amp|lt|gt|quot|apos)|#(\d{1,6}|x[\da-f]{1,5}));/g, (_, name, code) =>
    name ? NAMED_SIGNS[name] : String.fromCodePoint(Number(`0${code}`)),
  );
}

function figureOf(tag: string, blocks: Block[]): PostedFigure {
  const attributes = Object.fromEntries(
    [...tag.matchAll(ATTRIBUTE)].map(([, name, ...values]) => [
      name.toLowerCase(),
      unescape(values.find(Boolean) ?? ''),
    ]),
  );
  const options = BLOCK_OPTIONS.map((name) => [name, attributes[name] || undefined]);
  return { program: { blocks, ...Object.fromEntries(options) }, attributes };
}

/** A tag that names a lesson only quotes it, and is left out. */
export function figuresIn(markdown: string): PostedFigure[] {
  const figures: PostedFigure[] = [];
  let blocks: Block[] | undefined;
  walkTokens(lexer(markdown.replace(/^\uFEFF/, '')), (token) => {
    if (token.type === 'code') {
      // What follows the language, as in `js:line-numbers`, is for the highlighter.
      const language = languageNamed(/^[\w+#-]+/.exec(token.lang ?? '')?.[0]);
      blocks?.push({ language, text: token.text });
    }
    if (token.type !== 'html' || token.raw.trimStart().startsWith('<!--')) return;
    for (const [, tag] of token.raw.matchAll(TAG)) {
      blocks = tag === undefined ? undefined : [];
      if (blocks) figures.push(figureOf(tag, blocks));
    }
  });
  return figures.filter(
    ({ program, attributes }) => program.blocks.length > 0 && !attributes.lesson,
  );
}
