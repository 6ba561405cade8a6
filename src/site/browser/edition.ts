// Remembers which edition the reader chose, and opens later lessons in it.

import { courseFolder, store, stored } from './storage.ts';

const KEY = `stepboard:edition:1:${courseFolder}`;
const links = [...document.querySelectorAll<HTMLAnchorElement>('.editions a')];

export function rememberEdition(): void {
  for (const link of document.querySelectorAll<HTMLElement>('[data-edition]')) {
    link.addEventListener('click', () => store(KEY, link.dataset.edition!));
  }
}

/** Only the lesson's plain address gives way. Any other names an edition, or a step in its code. */
export function openInChosenEdition(): void {
  const [original, ...others] = links;
  const wanted = others.find(({ dataset }) => dataset.edition === stored(KEY));
  if (!wanted || original.ariaCurrent !== 'page' || location.hash) return;
  // Back, a reload and the switch itself, in a new tab too, all mean this very page.
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const cameBySwitch = others.some(({ href }) => href === document.referrer);
  if (visit.type === 'navigate' && !cameBySwitch) location.replace(wanted.href + location.search);
}
