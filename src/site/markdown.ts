// A lesson's prose as HTML.

import { parser as python } from '@lezer/python';
import { Marked, type Token } from 'marked';
import { languageOfBlock } from '../lesson/post/blocks.ts';
import type { Source } from '../lesson/built.ts';
import { highlight } from '../lesson/highlight.ts';
import { placeOfLink } from '../lesson/prose-link.ts';
import { codeLines } from './code.ts';
import { html, type Html } from './html.ts';

const SHORT_NAME = /^\S{1,20}$/;

/** Chinese has no spaces between words, so a line break in the file must not become one. */
const BREAK_IN_CHINESE =
  /(?<=[\p{sc=Han}\u3000-\u303f\uff00-\uffef])\n(?=[\p{sc=Han}\u3000-\u303f\uff00-\uffef])/gu;

/** A fenced block in a Markdown listing: its opening line, its language, its code and its close. */
const FENCE = /^(```(\w+))\n([^]*?)\n(```)$/m;

function sourceOf(text: string, language: string): Source {
  const program = language ? languageOfBlock({ language, text })?.names[0] : undefined;
  if (program === 'python') return highlight(text, python);
  return program || language === 'json' ? highlight(text) : { text, tokens: [] };
}

/** One entry a line. In Markdown, the scripts inside it are highlighted. */
function highlighted(text: string, language: string): Html[] {
  const fence = ['md', 'markdown'].includes(language) && FENCE.exec(text);
  if (!fence) return codeLines(sourceOf(text, language));
  const [whole, opening, inner, code, close] = fence;
  const [, ...after] = highlighted(text.slice(fence.index + whole.length), language);
  const before = highlighted(text.slice(0, fence.index) + opening, '');
  return [...before, ...highlighted(code, inner), html`${close}`, ...after];
}

/** A link into the figure, in bold and with nothing else. */
function isBeatTitle(token?: Token): boolean {
  const [link, ...rest] = (token?.type === 'strong' && token.tokens) || [];
  return link?.type === 'link' && rest.length === 0 && placeOfLink(link.href) !== undefined;
}

const marked = new Marked({
  renderer: {
    // A comment is the author's own note. Any other markup is shown as the text that it is.
    html({ text, block }) {
      const shown = text.replace(/<!--[^]*?-->/g, '');
      if (!block) return html`${shown}`.markup;
      return shown.trim() && html`<p class="markup">${shown.trim()}</p>`.markup;
    },

    paragraph({ tokens }) {
      if (!isBeatTitle(tokens[0])) return false;
      return `<p class="titled">${this.parser.parseInline(tokens)}</p>\n`;
    },

    text(token) {
      if ('escaped' in token && token.escaped) return html`${token.text}`.markup;
      token.text = token.text.replace(BREAK_IN_CHINESE, '');
      return false;
    },

    // A name such as worker-a stays on one line.
    codespan: ({ text }) => SHORT_NAME.test(text) && html`<code class="name">${text}</code>`.markup,

    code({ text, lang = '' }) {
      // Only the first word after the fence names the language.
      const lines = highlighted(text, lang.split(/\s/)[0]).map((line) => [line, '\n']);
      return html`<pre class="code" tabindex="0"><code>${lines}</code></pre>`.markup;
    },
  },
});

export function proseHtml(tokens: Token[]): Html {
  return { markup: marked.parser(tokens) };
}
