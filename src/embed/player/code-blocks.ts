// Reads the code blocks in an element as they were typed, whatever a highlighter has made of them.

import {
  BLOCK_OPTIONS,
  languageNamed,
  type Block,
  type BlockProgram,
} from '../../lesson/post/blocks.ts';

/** Line numbers, copy buttons and labels, by what they are or by the classes that they usually have. */
const DECORATION = `button, svg, script, style, [aria-hidden=true], [style*="user-select:none"],
  [style*="user-select: none"], .gutter, .rouge-gutter, .ln, .lnt, .lineno, .linenos, .linenumber,
  .line-number, .hljs-ln-numbers`;

/** Such a table has a cell of numbers beside the cell of code, and each may hold a `pre`. */
function isColumnOfNumbers(element: Element): boolean {
  return element.matches('td:not(:last-child)') && /^[\d\s]*$/.test(element.textContent!);
}

function isDecoration(element: Element): boolean {
  return element.matches(DECORATION) || isColumnOfNumbers(element);
}

function textOf(node: Node): string {
  if (node.nodeType === Node.TEXT_NODE) return node.textContent!;
  if (node.nodeType !== Node.ELEMENT_NODE) return '';
  const element = node as Element;
  if (element.localName === 'br') return '\n';
  if (isDecoration(element)) return '';
  const text = [...element.childNodes].map(textOf).join('');
  // Some highlighters put each line in a box of its own, with no line break after it.
  const isLine = element.matches('div, tr, li') && element.nextSibling?.nodeValue?.[0] !== '\n';
  return isLine && !text.endsWith('\n') ? `${text}\n` : text;
}

/** The innermost `pre`s that hold code. */
function listingsIn(parent: Element): Element[] {
  return [...parent.children].flatMap((child) => {
    if (isDecoration(child)) return [];
    return child.localName === 'pre' && !child.querySelector('pre') ? child : listingsIn(child);
  });
}

/** Hexo writes `highlight js`, and the others `language-js`, `lang-js` or a data attribute. */
function languageOn(element: Element): string | undefined {
  const named = /(?:^|\s)(?:lang(?:uage)?-|highlight-(?:source-)?)([\w+#-]+)/;
  const classes = element.getAttribute('class') ?? '';
  return (
    element.getAttribute('data-lang') ??
    element.getAttribute('data-language') ??
    named.exec(classes)?.[1] ??
    (element.localName === 'figure' ? /^highlight (\S+)/.exec(classes)?.[1] : undefined)
  );
}

/** Where a block names no language, highlight.js guesses one, and notes the runner-up. */
function isGuessed(element: Element): boolean {
  return 'secondBest' in element;
}

function blockOf(listing: Element, holder: Element): Block {
  let language: string | undefined;
  let around = listing.querySelector('code') ?? listing;
  for (; around !== holder && !language; around = around.parentElement!) {
    language = isGuessed(around) ? undefined : languageOn(around);
  }
  return { language: languageNamed(language), text: textOf(listing) };
}

/** Nothing, if the element holds no code block. */
export function programIn(element: Element): BlockProgram | undefined {
  const blocks = listingsIn(element).map((listing) => blockOf(listing, element));
  const options = BLOCK_OPTIONS.map((name) => [name, element.getAttribute(name) || undefined]);
  return blocks.length > 0 ? { blocks, ...Object.fromEntries(options) } : undefined;
}
