// The host for a browser's worker.

import type { Formatter } from './formatter.ts';
import type { Host } from './host.ts';

/** An unhandled rejection is reported in a task of its own, and a drain must end after that. */
function createDrain(): Host['drain'] {
  // Chromium runs a worker's tasks strictly by priority, and this is much quicker than a message.
  if ('scheduler' in globalThis && navigator.userAgent.includes('Chrome/')) {
    return () => scheduler.postTask(() => {}, { priority: 'background' });
  }
  // No browser delays a message, unlike a timer. The report comes behind the first of these two.
  const { port1, port2 } = new MessageChannel();
  const waiting: (() => void)[] = [];
  port1.onmessage = ({ data: isLast }) => (isLast ? waiting.shift()!() : port2.postMessage(true));
  return () =>
    new Promise((resolve) => {
      waiting.push(resolve);
      port2.postMessage(false);
    });
}

/** `awaitDownload` gets each part of the engine that is fetched when a program first needs it. */
export function createBrowserHost(
  awaitDownload = <T>(download: Promise<T>): Promise<T> => download,
): Host {
  let formatter: Formatter | undefined;
  return {
    drain: createDrain(),
    watchRejections(rejections) {
      const listen = (event: PromiseRejectionEvent): void => {
        event.preventDefault();
        if (event.type === 'rejectionhandled') rejections.delete(event.promise);
        else rejections.set(event.promise, event.reason);
      };
      const types = ['unhandledrejection', 'rejectionhandled'] as const;
      for (const type of types) addEventListener(type, listen);
      return () => types.forEach((type) => removeEventListener(type, listen));
    },
    formatter: () => formatter,
    async loadFormatter() {
      ({ formatter } = await awaitDownload(import('./browser-formatter.ts')));
    },
  };
}
