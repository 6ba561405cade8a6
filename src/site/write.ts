// Writes a site into a folder, and touches only files that an earlier build put there.

import * as fs from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { quote, shortPath } from '../lesson/mistakes.ts';
import type { SiteFiles } from './files.ts';

/** Lists the files that the last build wrote, one a line. */
const RECORD = '.stepboard-files';

export function writeSite(files: SiteFiles, out: string): void {
  const earlier = earlierFiles(out);
  const paths = [...files.keys()];
  const touched = [...new Set([...earlier, ...paths])];
  const obstacle = touched.map((path) => obstacleTo(path, out, earlier)).find(Boolean);
  if (obstacle) refuse(out, `has ${quote(obstacle)} where the site needs that name. Move it away`);

  // All that can run out of room happens aside, before the first old file is replaced.
  fs.mkdirSync(out, { recursive: true });
  fs.appendFileSync(join(out, RECORD), '');
  const aside = fs.mkdtempSync(join(out, '.stepboard-'));
  try {
    [...files.values()].forEach((content, index) =>
      fs.writeFileSync(join(aside, `${index}`), content),
    );
    fs.writeFileSync(join(aside, 'during'), touched.join('\n'));
    fs.writeFileSync(join(aside, 'after'), paths.join('\n'));
    for (const path of paths) fs.mkdirSync(dirname(join(out, path)), { recursive: true });

    fs.renameSync(join(aside, 'during'), join(out, RECORD));
    paths.forEach((path, index) => fs.renameSync(join(aside, `${index}`), join(out, path)));
    for (const path of earlier) if (!files.has(path)) removeWithEmptyFolders(path, out);
    fs.renameSync(join(aside, 'after'), join(out, RECORD));
  } finally {
    fs.rmSync(aside, { recursive: true });
  }
}

function refuse(out: string, cause: string): never {
  throw new Error(`${shortPath(out)} ${cause}. Nothing was changed.`);
}

function earlierFiles(out: string): Set<string> {
  const stats = fs.statSync(out, { throwIfNoEntry: false });
  if (stats && !stats.isDirectory()) refuse(out, 'is a file. Give --out a new or empty folder');
  const names = stats ? fs.readdirSync(out) : [];
  if (names.length === 0) return new Set();
  if (!names.includes(RECORD)) {
    refuse(out, 'holds files that stepboard did not write. Give --out a new or empty folder');
  }
  const paths = fs.readFileSync(join(out, RECORD), 'utf8').split(/\r?\n/).filter(Boolean);
  if (paths.some((path) => path.split(/[/\\]/).some((name) => ['', '.', '..'].includes(name)))) {
    refuse(out, `has a damaged ${RECORD}. Give --out a new or empty folder`);
  }
  return new Set(paths);
}

/** `a/b/c` lies in `a/b` and in `a`. */
function foldersOf(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === '.' ? [] : [folder, ...foldersOf(folder)];
}

/** Something of the user's own at that path, or on the way to it. A link could lead anywhere. */
function obstacleTo(path: string, out: string, earlier: Set<string>): string | undefined {
  const statsOf = (name: string): fs.Stats | undefined =>
    fs.lstatSync(join(out, name), { throwIfNoEntry: false });
  const notFolder = foldersOf(path).findLast((name) => statsOf(name)?.isDirectory() === false);
  if (notFolder) return notFolder;
  const stats = statsOf(path);
  return stats && !(stats.isFile() && earlier.has(path)) ? path : undefined;
}

function removeWithEmptyFolders(path: string, out: string): void {
  fs.rmSync(join(out, path), { force: true });
  for (const folder of foldersOf(path).map((name) => join(out, name))) {
    if (fs.existsSync(folder) && fs.readdirSync(folder).length === 0) fs.rmdirSync(folder);
  }
}
