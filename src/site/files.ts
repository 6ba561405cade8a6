// Files in memory.

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';

/** By POSIX path from the root of the site. */
export type SiteFiles = Map<string, string | Buffer>;

/** What a static host sends for a path that has no file. */
export const NOT_FOUND_PAGE = '404.html';

/** Files that take long to make. A build makes them all, and a server only those that it is asked for. */
export interface Deferred {
  /** The path of each of its files starts with one of these. */
  prefixes: string[];
  /** It may defer some of its files in turn. */
  render(): Promise<Site>;
}

export interface Site {
  files: SiteFiles;
  deferred?: Deferred[];
}

export async function allFilesOf({ files, deferred = [] }: Site): Promise<SiteFiles> {
  const all = new Map(files);
  for (const batch of deferred)
    for (const [path, content] of await allFilesOf(await batch.render())) all.set(path, content);
  return all;
}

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
