// Finds the coloured pieces of a source file. It uses nothing of Node, so it runs in a page too.

import { highlightTree, tagHighlighter, tags, type Highlighter, type Tag } from '@lezer/highlight';
import { parser } from '@lezer/javascript';
import { TOKEN_KINDS, type Source } from './built.ts';

/** Any but TypeScript's is passed in, so that a page downloads only those that it shows. */
type Grammar = typeof parser;

const TAGS: Record<(typeof TOKEN_KINDS)[number], Tag[]> = {
  keyword: [tags.keyword],
  string: [tags.string, tags.regexp, tags.escape],
  number: [tags.number, tags.bool, tags.null],
  comment: [tags.comment],
  function: [tags.function(tags.variableName), tags.function(tags.propertyName)],
  type: [tags.typeName, tags.className],
};

/** Gives each kind of token the class that `classOf` names. */
export function tokenHighlighter(classOf: (kind: string, index: number) => string): Highlighter {
  return tagHighlighter(
    TOKEN_KINDS.map((kind, index) => ({ tag: TAGS[kind], class: classOf(kind, index) })),
  );
}

const highlighter = tokenHighlighter((_, index) => String(index));
const typescript = parser.configure({ dialect: 'ts' });

/** Offsets count in the text as it is, with any byte order mark and carriage returns. */
export function highlight(text: string, grammar: Grammar = typescript): Source {
  const tokens: number[] = [];
  let last = 0;
  // To the parser a byte order mark is a letter. A space keeps every offset.
  highlightTree(grammar.parse(text.replace(/^\uFEFF/, ' ')), highlighter, (from, to, kind) => {
    tokens.push(from - last, to - from, parseInt(kind));
    last = to;
  });
  return { text, tokens };
}
