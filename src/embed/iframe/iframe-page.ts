// The iframe page: puts up the figure that the query names, and tells its host how tall it is.

import type { IframeMessage } from './iframe-messages.ts';

/** Never `src`: a course is trusted like a script, and anyone can write a URL. */
const FROM_QUERY = ['lesson', 'scenario', 'plan', 'at', 'step', 'breakpoints', 'theme', 'compact'];

const query = new URLSearchParams(location.search);
const language = query.get('lang') ?? navigator.language;
document.documentElement.lang = /^zh\b/i.test(language) ? 'zh-Hans' : 'en';

const figure = document.createElement('step-board');
for (const [name, value] of query) {
  if (FROM_QUERY.includes(name)) figure.setAttribute(name, value);
}
figure.toggleAttribute('primary');
const main = document.querySelector('main')!;
main.append(figure);

let host = '';

function post(message: IframeMessage, origin: string): void {
  parent.postMessage(message, origin);
}

// The content is measured, since the document is never shorter than its iframe.
const sizes = new ResizeObserver(() => {
  post({ stepboard: 'height', height: Math.ceil(main.getBoundingClientRect().height) }, host);
});

addEventListener('message', ({ data, origin, source }: MessageEvent<IframeMessage | null>) => {
  if (source !== parent || data?.stepboard !== 'measure') return;
  // A host that was opened from a file has no origin to name.
  host = origin === 'null' ? '*' : origin;
  sizes.disconnect();
  sizes.observe(main);
});
post({ stepboard: 'hello' }, '*');
