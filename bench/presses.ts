// Presses a figure's button, and times each press until its result is painted.

import type { Page } from '@playwright/test';

/** One frame at 60 Hz. */
export const FRAME_MS = 16.7;
const MOST_PRESSES = 25;

export function pressUntilSpent(page: Page, name: string): Promise<number[]> {
  return page.evaluate(
    async ([name, most]) => {
      const button = reader.part(`button[aria-label="${name}"]`);
      const times = [];
      while (times.length < most && button.ariaDisabled !== 'true') {
        times.push(await reader.timeToPaint(() => button.click()));
      }
      return times;
    },
    [name, MOST_PRESSES] as const,
  );
}
