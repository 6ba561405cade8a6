// A file's JSON or bytes as plain data: reading it, and comparing it.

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

export function sameBytes(a?: Uint8Array, b?: Uint8Array): boolean {
  if (a === b || !a || !b) return a === b;
  return a.length === b.length && a.every((byte, at) => byte === b[at]);
}

export function bytesOfBase64(base64: string): Uint8Array {
  return Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
}
