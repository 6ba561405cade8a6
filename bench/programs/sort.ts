// Sorts pseudo-random numbers by insertion.

export function main(size: number): number {
  const items: number[] = [];
  let seed = 1;
  for (let index = 0; index < size; index++) {
    seed = (seed * 75 + 74) % 65537;
    items.push(seed);
  }
  for (let index = 1; index < size; index++) {
    const item = items[index];
    let place = index;
    while (place > 0 && items[place - 1] > item) {
      items[place] = items[place - 1];
      place -= 1;
    }
    items[place] = item;
  }
  return items[size >> 1];
}
