// A lesson's prose as HTML.

import { Marked, type Token } from 'marked';
import { highlight } from '../lesson/highlight.ts';
import { codeLines } from './code.ts';
import { html, type Html } from './html.ts';

const SCRIPT_LANGUAGES = ['js', 'javascript', 'ts', 'typescript', 'json'];

/** Chinese has no spaces between words, so a line break in the file must not become one. */
const BREAK_IN_CHINESE =
  /(?<=[\p{sc=Han}\u3000-\u303f\uff00-\uffef])\n(?=[\p{sc=Han}\u3000-\u303f\uff00-\uffef])/gu;

const marked = new Marked({
  renderer: {
    // A comment is the author's own note. Any other markup is shown as the text that it is.
    html: ({ text }) => html`${text.replace(/<!--[^]*?-->/g, '')}`.markup,

    text(token) {
      if ('escaped' in token && token.escaped) return html`${token.text}`.markup;
      token.text = token.text.replace(BREAK_IN_CHINESE, '');
      return false;
    },

    code({ text, lang = '' }) {
      const source = SCRIPT_LANGUAGES.includes(lang) ? highlight(text) : { text, tokens: [] };
      const lines = codeLines(source).map((line) => [line, '\n']);
      return html`<pre class="code" tabindex="0"><code>${lines}</code></pre>`.markup;
    },
  },
});

export function proseHtml(tokens: Token[]): Html {
  return { markup: marked.parser(tokens) };
}
