// Which paths a panel's pattern stands for.

/** Is the path the panel's file, inside its folder, or a match for its final `*`? */
export function covers(pattern: string, path: string): boolean {
  if (pattern.endsWith('*')) return path.startsWith(pattern.slice(0, -1));
  return path === pattern || pattern === '.' || path.startsWith(`${pattern}/`);
}
