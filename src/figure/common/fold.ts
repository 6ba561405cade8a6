// Makes a box's content fit by folding away its least important items, so that none is cut.
//
// An item is an element with `data-fold`, whose value is its weight. A subject outweighs all, and
// among equals those nearest to the heaviest stay. Items with one `data-fold-with` fold as one.

/** A long list is tried from this length up, so that it is never laid out whole in vain. */
const FIRST_TRY = 32;

interface Item {
  elements: HTMLElement[];
  weight: number;
}

function itemsIn(box: HTMLElement): Item[] {
  const items = new Map<unknown, Item>();
  for (const element of box.querySelectorAll<HTMLElement>('[data-fold]')) {
    const key = element.dataset.foldWith ?? element;
    const item = items.get(key) ?? { elements: [], weight: 0 };
    const isSubject = element.matches('[data-subject], :has([data-subject])');
    item.weight = Math.max(item.weight, Number(element.dataset.fold) + (isSubject ? 100 : 0));
    item.elements.push(element);
    items.set(key, item);
  }
  return [...items.values()];
}

function byImportance(items: Item[]): Item[] {
  const heaviest = Math.max(...items.map(({ weight }) => weight));
  const anchors = [...items.keys()].filter((at) => items[at].weight === heaviest);
  const distances = items.map(({ weight }, at) =>
    weight === heaviest ? 0 : Math.min(...anchors.map((anchor) => Math.abs(anchor - at))),
  );
  return [...items.keys()]
    .sort((a, b) => items[b].weight - items[a].weight || distances[a] - distances[b])
    .map((at) => items[at]);
}

/** The largest count that fits, and at least one. */
function mostThatFit(count: number, fits: (kept: number) => boolean): number {
  let [low, high] = [1, Math.min(count, FIRST_TRY)];
  while (fits(high)) {
    if (high === count) return count;
    [low, high] = [high, Math.min(count, 2 * high)];
  }
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (fits(middle)) low = middle;
    else high = middle;
  }
  return low;
}

/**
 * Gives the number of items that it has folded. `frame` has the attribute `data-folding` while
 * there are any, so that the words which say so get their room.
 */
export function fold(box: HTMLElement, frame: HTMLElement, keepAll: boolean): number {
  const items = byImportance(itemsIn(box));
  function keep(kept: number): void {
    frame.toggleAttribute('data-folding', keepAll || kept < items.length);
    items.forEach(({ elements }, rank) => {
      for (const element of elements) element.toggleAttribute('data-folded', rank >= kept);
    });
  }
  function fits(kept: number): boolean {
    keep(kept);
    return box.scrollHeight <= box.clientHeight + 1;
  }
  const kept = keepAll || items.length < 2 ? items.length : mostThatFit(items.length, fits);
  keep(kept);
  return items.length - kept;
}
