// Counts the ways to place queens, by backtracking.

function isSafe(columns: number[], column: number): boolean {
  for (let row = 0; row < columns.length; row++) {
    const gap = Math.abs(columns[row] - column);
    if (gap === 0 || gap === columns.length - row) return false;
  }
  return true;
}

function ways(size: number, columns: number[]): number {
  if (columns.length === size) return 1;
  let count = 0;
  for (let column = 0; column < size; column++) {
    if (isSafe(columns, column)) count += ways(size, [...columns, column]);
  }
  return count;
}

export function main(size: number): number {
  return ways(size, []);
}
