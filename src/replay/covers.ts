// Which paths a panel's pattern stands for.

/** Each piece between two `*` is taken at its first place, so no pattern takes long. */
function matches(pattern: string, path: string): boolean {
  const [first, ...pieces] = pattern.split('*');
  const last = pieces.pop();
  if (last === undefined) return pattern === path;
  if (!path.startsWith(first)) return false;
  let from = first.length;
  for (const piece of pieces) {
    const at = path.indexOf(piece, from);
    if (at < 0) return false;
    from = at + piece.length;
  }
  return path.slice(from).endsWith(last);
}

/** Is the path the panel's file, or inside its folder? A `*` matches any text. */
export function covers(pattern: string, path: string): boolean {
  return pattern === '.' || matches(pattern, path) || matches(`${pattern}/*`, path);
}
