// Plain JSON data: reading it from a file's text, and comparing it.

export function isRecord(data: unknown): data is Record<string, unknown> {
  return typeof data === 'object' && data !== null && !Array.isArray(data);
}

/** The file's JSON, or undefined if it holds none. */
export function parseData(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\ufeff/, ''));
  } catch {
    return undefined;
  }
}

/** Equal as JSON, in any order of keys. */
export function sameData(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => sameData(item, b[index]));
  }
  if (!isRecord(a) || !isRecord(b)) return a === b;
  const keys = new Set([...Object.keys(a), ...Object.keys(b)]);
  return [...keys].every((key) => sameData(a[key], b[key]));
}

/** Each value that holds no others, as JSON, by its path. */
export function leavesOf(
  data: unknown,
  path = '',
  leaves = new Map<string, string>(),
): Map<string, string> {
  const entries = data instanceof Object ? Object.entries(data) : [];
  if (entries.length === 0) return leaves.set(path, JSON.stringify(data));
  for (const [key, value] of entries) leavesOf(value, path ? `${path}.${key}` : key, leaves);
  return leaves;
}

/** The field in which a record counts its own versions. */
export function revisionOf(data: unknown): unknown {
  return isRecord(data) ? (data.revision ?? data.rev) : undefined;
}
