// Files in memory.

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';

/** By POSIX path from the root of the site. */
export type SiteFiles = Map<string, string | Buffer>;

export function filesIn(folder: string): [string, Buffer][] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .map((path) => [relative(folder, path).replaceAll(sep, '/'), readFileSync(path)]);
}

export function hashOf(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 10);
}

/** `run.json` becomes `run-HASH.json`, so no cache can answer with another version of it. */
export function hashedName(name: string, content: string | Buffer): string {
  return name.replace(/(?=\.\w+$)/, `-${hashOf(content)}`);
}
