// On the host page: makes this course's iframes as tall as their content.

import { home } from './downloads.ts';
import type { FrameMessage } from './frame-messages.ts';

const TALLEST = 20_000;

function ownFrames(): HTMLIFrameElement[] {
  const frames = [...document.querySelectorAll('iframe')];
  return frames.filter((frame) => frame.src.startsWith(`${home}embed/`));
}

function askHeight(frame: HTMLIFrameElement): void {
  // It says nothing private, and a frame that has not loaded yet has another origin.
  frame.contentWindow?.postMessage({ stepboard: 'measure' } satisfies FrameMessage, '*');
}

export function sizeFrames(): void {
  addEventListener('message', ({ data, origin, source }: MessageEvent<FrameMessage | null>) => {
    if (origin !== home.origin) return;
    const frame = ownFrames().find(({ contentWindow }) => contentWindow === source);
    if (!frame) return;
    if (data?.stepboard === 'hello') askHeight(frame);
    if (data?.stepboard === 'height' && data.height > 0) {
      const borders = frame.offsetHeight - frame.clientHeight;
      frame.style.height = `${Math.min(data.height, TALLEST) + borders}px`;
    }
  });
  ownFrames().forEach(askHeight);
}
