// The host for Node.

import { formatWithOptions, inspect } from 'node:util';
import { createFormatter } from './formatter.ts';
import type { Host } from './host.ts';

const formatter = createFormatter({ formatWithOptions, inspect });

export const nodeHost: Host = {
  drain: () => new Promise((resolve) => setImmediate(resolve)),
  watchRejections(rejections) {
    const add = (reason: unknown, promise: Promise<unknown>): unknown =>
      rejections.set(promise, reason);
    const remove = (promise: Promise<unknown>): unknown => rejections.delete(promise);
    process.on('unhandledRejection', add).on('rejectionHandled', remove);
    return () => process.off('unhandledRejection', add).off('rejectionHandled', remove);
  },
  formatter: () => formatter,
  loadFormatter: async () => {},
};
