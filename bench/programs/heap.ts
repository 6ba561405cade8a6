// Keeps many objects alive at once.

export function main(size: number): number {
  const items: { id: number; label: string }[] = [];
  for (let id = 0; id < size; id++) {
    items.push({ id, label: `item ${id}` });
  }
  return items.length;
}
