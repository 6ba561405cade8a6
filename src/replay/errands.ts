// The calls that only look up or set a file's details. A newcomer need not know their names.

const ERRANDS = new Map<string, 'look' | 'adjust'>([
  ['stat', 'look'],
  ['lstat', 'look'],
  ['fstat', 'look'],
  ['readlink', 'look'],
  ['realpath', 'look'],
  ['chmod', 'adjust'],
  ['chown', 'adjust'],
  ['utimes', 'adjust'],
]);

export function errandOf(op: string): 'look' | 'adjust' | undefined {
  return ERRANDS.get(op);
}
