// The host for a browser's worker.

import type { Formatter } from './formatter.ts';
import type { Host } from './host.ts';

/** `extras` are the parts that differ from one worker to another. */
export function createBrowserHost(extras: Pick<Host, 'heartbeat' | 'compile'> = {}): Host {
  const { port1, port2 } = new MessageChannel();
  const waiting: (() => void)[] = [];
  let formatter: Formatter | undefined;

  // A message is a task that no browser delays, unlike a timer. An unhandled rejection is reported
  // in a task of its own, behind the first message, so a drain takes two.
  port1.onmessage = ({ data: isLast }) => (isLast ? waiting.shift()!() : port2.postMessage(true));

  return {
    ...extras,
    drain: () =>
      new Promise((resolve) => {
        waiting.push(resolve);
        port2.postMessage(false);
      }),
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
      ({ formatter } = await import('./browser-formatter.ts'));
    },
  };
}
