// Makes many short-lived objects, and keeps the latest few.

export function main(size: number): number {
  const recent = new Map<number, { id: number; tags: number[] }>();
  let total = 0;
  for (let id = 0; id < size; id++) {
    const item = { id, tags: [id % 7, id % 11] };
    const copy = { ...item, id: id + 1 };
    recent.set(id % 50, copy);
    total += copy.tags[1];
  }
  return total + recent.size;
}
