// For tests that begin once a figure has all that it fetches by itself.

import { expect, type BrowserContext } from '@playwright/test';

/**
 * Call it before the page opens. It gives the function that waits until no download is under way
 * and a lesson's own has come, which its figure asks for last: by default its program.
 */
export function watchDownloads(context: BrowserContext) {
  const pending = new Set();
  const finished = [];
  context.on('request', (request) => request.url().startsWith('http') && pending.add(request));
  context.on('requestfailed', (request) => pending.delete(request));
  context.on('requestfinished', (request) => {
    pending.delete(request);
    finished.push(request.url());
  });
  return async (last = '/program-') => {
    const isDone = () => pending.size === 0 && finished.some((url) => url.includes(last));
    await expect.poll(isDone, { timeout: 30_000 }).toBe(true);
    finished.length = 0;
  };
}
