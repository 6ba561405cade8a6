// Recurses 900 calls deep, again and again.

function sumTo(count: number): number {
  if (count === 0) return 0;
  const rest = sumTo(count - 1);
  return rest + count;
}

export function main(size: number): number {
  let total = 0;
  for (let round = 0; round < size; round++) {
    total += sumTo(900);
  }
  return total;
}
