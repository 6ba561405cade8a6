// On the host page: makes this course's iframes as tall as their content.

import { home } from './downloads.ts';
import type { IframeMessage } from '../iframe/iframe-messages.ts';

const TALLEST = 20_000;

function ownIframes(): HTMLIFrameElement[] {
  const iframes = [...document.querySelectorAll('iframe')];
  return iframes.filter((iframe) => iframe.src.startsWith(`${home}embed/`));
}

function askHeight(iframe: HTMLIFrameElement): void {
  // To any origin, since an iframe that is still loading has none of ours. Nothing in it is
  // private.
  iframe.contentWindow?.postMessage({ stepboard: 'measure' } satisfies IframeMessage, '*');
}

export function sizeIframes(): void {
  addEventListener('message', ({ data, origin, source }: MessageEvent<IframeMessage | null>) => {
    if (origin !== home.origin) return;
    const iframe = ownIframes().find(({ contentWindow }) => contentWindow === source);
    if (!iframe) return;
    if (data?.stepboard === 'hello') askHeight(iframe);
    if (data?.stepboard === 'height' && data.height > 0) {
      const borders = iframe.offsetHeight - iframe.clientHeight;
      iframe.style.height = `${Math.min(data.height, TALLEST) + borders}px`;
    }
  });
  ownIframes().forEach(askHeight);
}
