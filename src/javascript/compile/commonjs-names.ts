// The names that Node lets an ES module import from a CommonJS file: those that its text shows.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { isAbsolute } from 'node:path';
import { initSync, parse } from 'cjs-module-lexer';

let isReady = false;

/** As in Node, a file that cannot be followed shows no names. */
export function namesShownIn(file: string, seen = new Set<string>()): string[] {
  if (seen.has(file) || !isAbsolute(file) || /\.(json|node)$/.test(file)) return [];
  seen.add(file);
  if (!isReady) initSync();
  isReady = true;
  const orNone = (find: () => string[]): string[] => {
    try {
      return find();
    } catch {
      return [];
    }
  };
  return orNone(() => {
    const { exports, reexports } = parse(readFileSync(file, 'utf8'));
    const passedOn = reexports.flatMap((specifier) =>
      orNone(() => namesShownIn(createRequire(file).resolve(specifier), seen)),
    );
    return [...new Set([...exports, ...passedOn])];
  });
}
