// What a reader has answered and passed. It stays in their browser, where that is allowed.

export interface Progress {
  /** The option that they chose. */
  answer?: number;
  passed?: boolean;
}

/** Several courses can share an origin, so the key holds this one's folder. */
export const courseFolder = new URL(import.meta.url).pathname.replace(/[^/]*$/, '');
const keyOf = (lesson: string): string => `stepboard:progress:1:${courseFolder}${lesson}`;

export function progressOf(lesson: string): Progress {
  try {
    return { ...JSON.parse(localStorage.getItem(keyOf(lesson)) ?? '{}') };
  } catch {
    return {};
  }
}

export function keepProgress(lesson: string, change: Progress): void {
  try {
    localStorage.setItem(keyOf(lesson), JSON.stringify({ ...progressOf(lesson), ...change }));
  } catch {
    // Storage is denied or full. The page works on, and forgets.
  }
}

/** Ticks the lessons in the contents. */
export function showProgress(): void {
  for (const item of document.querySelectorAll<HTMLElement>('.contents [data-lesson]')) {
    const { answer, passed } = progressOf(item.dataset.lesson!);
    item.querySelector<HTMLElement>('.answered')!.hidden = answer === undefined;
    item.querySelector<HTMLElement>('.passed')!.hidden = !passed;
  }
}
