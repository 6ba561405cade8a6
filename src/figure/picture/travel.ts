// Draws a journey: a likeness of one panel slides to another, or stops short of it.

import type { Journey } from '../../replay/journeys.ts';

const ARRIVING_MS = 750;
const FAILING_MS = 1100;
const EASE = 'cubic-bezier(0.5, 0, 0.2, 1)';

/** Copies a panel as it is now, in its place in the row. */
function likenessOf(place: HTMLElement): HTMLElement {
  const likeness = place.cloneNode(true) as HTMLElement;
  const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = place;
  likeness.classList.add('likeness');
  Object.assign(likeness.style, {
    left: `${offsetLeft}px`,
    top: `${offsetTop}px`,
    width: `${offsetWidth}px`,
    height: `${offsetHeight}px`,
  });
  return likeness;
}

/** A closed tree over the row, so that neither a screen reader nor a script meets a panel twice. */
function layerOver(row: HTMLElement): { host: HTMLElement; inside: HTMLElement } {
  const figure = row.closest<HTMLElement>('.figure')!;
  const host = Object.assign(row.ownerDocument.createElement('div'), { inert: true });
  host.className = 'travel';
  host.dataset.noPicture = '';
  const root = host.attachShadow({ mode: 'closed' });
  root.adoptedStyleSheets = [...(row.getRootNode() as ShadowRoot).adoptedStyleSheets];
  const inside = root.appendChild(figure.cloneNode() as HTMLElement);
  inside.style.width = `${figure.offsetWidth}px`;
  return { host, inside };
}

function arrive(moving: HTMLElement, cover: HTMLElement, x: number, y: number): Animation {
  cover.animate({ opacity: [1, 1, 0, 0], offset: [0, 0.69, 0.7, 1] }, ARRIVING_MS);
  const there = `${x}px ${y}px`;
  const keyframes = [
    { translate: '0 0', scale: 1, opacity: 1, easing: EASE },
    { translate: there, scale: 1, opacity: 1, offset: 0.7 },
    { translate: there, scale: 1, opacity: 0 },
  ];
  return moving.animate(keyframes, ARRIVING_MS);
}

function stopShort(moving: HTMLElement, x: number, y: number): Animation {
  moving.classList.add('refused');
  const at = (share: number, drop = 0): string => `${x * share}px ${y * share + drop}px`;
  const keyframes = [
    { translate: at(0), rotate: '0deg', opacity: 1, easing: 'ease-in' },
    { translate: at(0.42), rotate: '0deg', opacity: 1, offset: 0.35, easing: 'ease-out' },
    { translate: at(0.34), rotate: '-2deg', opacity: 1, offset: 0.55, easing: 'ease-in' },
    { translate: at(0.3, 28), rotate: '-6deg', opacity: 0 },
  ];
  return moving.animate(keyframes, FAILING_MS);
}

/**
 * Call it before the panels are redrawn: the one at the journey's end keeps its old look until the
 * value arrives. Gives a function that ends the motion at once.
 */
export function travel(row: HTMLElement, { from, to, arrives }: Journey): () => void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return () => {};
  const places = row.querySelectorAll<HTMLElement>(':scope > .place');
  const [source, target] = [places[from], places[to]];
  const [x, y] = [target.offsetLeft - source.offsetLeft, target.offsetTop - source.offsetTop];
  const [moving, cover] = [likenessOf(source), likenessOf(target)];
  const { host, inside } = layerOver(row);
  moving.classList.add('moving');
  inside.append(...(arrives ? [cover, moving] : [moving]));
  row.append(host);
  const animation = arrives ? arrive(moving, cover, x, y) : stopShort(moving, x, y);
  const end = (): void => host.remove();
  animation.onfinish = end;
  return end;
}
