// Finds the edit distance of two strings.

export function main(size: number): number {
  const left = 'kitten on a mat '.repeat(size);
  const right = 'sitting in a hat'.repeat(size);
  let above = Array.from(Array(right.length + 1).keys());
  for (const letter of left) {
    const row = [above[0] + 1];
    for (let at = 0; at < right.length; at++) {
      const swap = above[at] + (letter === right[at] ? 0 : 1);
      row.push(Math.min(swap, above[at + 1] + 1, row[at] + 1));
    }
    above = row;
  }
  return above[right.length];
}
