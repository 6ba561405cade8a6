// Remembers which edition the reader chose, and opens later lessons in it.

import { courseFolder } from './progress.ts';

const KEY = `stepboard:edition:1:${courseFolder}`;
const links = [...document.querySelectorAll<HTMLAnchorElement>('.editions a')];

function chosen(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

export function rememberEdition(): void {
  for (const link of links) {
    link.addEventListener('click', () => {
      try {
        localStorage.setItem(KEY, link.dataset.edition!);
      } catch {
        // Storage is denied or full. The link still leads to its edition.
      }
    });
  }
}

/** Only the lesson's plain address gives way. Any other names an edition, or a step in its code. */
export function openInChosenEdition(): void {
  const [original, ...others] = links;
  const wanted = others.find(({ dataset }) => dataset.edition === chosen());
  if (!wanted || original.ariaCurrent !== 'page' || location.hash) return;
  // Back, a reload and the switch itself, in a new tab too, all mean this very page.
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const cameBySwitch = others.some(({ href }) => href === document.referrer);
  if (visit.type === 'navigate' && !cameBySwitch) location.replace(wanted.href + location.search);
}
