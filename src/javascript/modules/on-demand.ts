// The built-in code that no import names. A process gets it from its host when it first uses it.

/** Where a built-in module has those of its members that take much code. */
export const HEAVY_PARTS: Record<string, string | undefined> = {
  crypto: 'internal/hash',
  zlib: 'internal/compression',
  util: 'internal/parse-args',
};

/** The others are behind a global, or a member of `fs`, `process` or `console`. */
export const ON_DEMAND = [
  ...(Object.values(HEAVY_PARTS) as string[]),
  'assert',
  'internal/abort',
  'internal/console',
  'internal/cp',
  'internal/file-streams',
  'readline',
  'stream',
];
