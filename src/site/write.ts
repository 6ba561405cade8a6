// Writes a site into a folder, and touches only files that an earlier build put there.

import * as fs from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { quote, shortPath } from '../lesson/mistakes.ts';
import { NOT_FOUND_PAGE, type SiteFiles } from './files.ts';

/** Lists the files that builds wrote, one a line. After a tab comes the time that one was retired. */
const RECORD = '.stepboard-files';
/** A retired file stays this long, in milliseconds, for the visitors whose caches still name it. */
const GRACE = 7 * 24 * 60 * 60 * 1000;
/** What version control, a file manager or a host puts into a folder that is otherwise empty. */
const HOUSEKEEPING = /^(\..*|Thumbs\.db|desktop\.ini|CNAME)$/;

/** By path: when a file stopped being part of the site, if it has. */
type Written = Map<string, number | undefined>;

export function writeSite(site: SiteFiles, out: string, now = Date.now()): void {
  const earlier = earlierFiles(out);
  const files = new Map(site);
  // Nothing links to this page, so one of the user's own can stand in its place.
  if (obstacleTo(NOT_FOUND_PAGE, out, earlier)) files.delete(NOT_FOUND_PAGE);
  // Pages and indexes go in last, so that they never name a file which is not there yet.
  const paths = [...files.keys()].sort((a, b) => Number(isEntry(a)) - Number(isEntry(b)));
  const after: Written = new Map(paths.map((path) => [path, undefined]));
  for (const [path, retired = now] of earlier) {
    if (!files.has(path) && mayBeAskedFor(path, files) && now - retired < GRACE) {
      after.set(path, retired);
    }
  }
  const during: Written = new Map([...earlier, ...after]);
  const obstacle = [...during.keys()].map((path) => obstacleTo(path, out, earlier)).find(Boolean);
  if (obstacle) refuse(out, `has ${quote(obstacle)} where the site needs that name. Move it away`);

  // Every file is first written to a temporary folder, so a full disk leaves the old site whole.
  fs.mkdirSync(out, { recursive: true });
  fs.appendFileSync(join(out, RECORD), '');
  const aside = fs.mkdtempSync(join(out, '.stepboard-'));
  try {
    paths.forEach((path, index) => fs.writeFileSync(join(aside, `${index}`), files.get(path)!));
    fs.writeFileSync(join(aside, 'during'), recordOf(during));
    fs.writeFileSync(join(aside, 'after'), recordOf(after));
    for (const path of paths) fs.mkdirSync(dirname(join(out, path)), { recursive: true });

    fs.renameSync(join(aside, 'during'), join(out, RECORD));
    paths.forEach((path, index) => fs.renameSync(join(aside, `${index}`), join(out, path)));
    for (const path of earlier.keys()) if (!after.has(path)) removeWithEmptyFolders(path, out);
    fs.renameSync(join(aside, 'after'), join(out, RECORD));
  } finally {
    fs.rmSync(aside, { recursive: true });
  }
}

function isEntry(path: string): boolean {
  return /(^|\/)(stepboard\.js|(figure|player)\.json|index\.html)$/.test(path);
}

/** The parts of an older player, and of older versions of the lessons that are still published. */
function mayBeAskedFor(path: string, files: SiteFiles): boolean {
  const folder = posix.dirname(path);
  return (
    folder === 'assets' ||
    (folder === 'python' && [...files.keys()].some((one) => one.startsWith('python/'))) ||
    path === 'sandbox.html' ||
    files.has(`${folder}/figure.json`)
  );
}

function recordOf(written: Written): string {
  return Array.from(written, ([path, retired]) => (retired ? `${path}\t${retired}` : path)).join(
    '\n',
  );
}

function refuse(out: string, cause: string): never {
  throw new Error(`${shortPath(out)} ${cause}. Nothing was changed.`);
}

function earlierFiles(out: string): Written {
  const stats = fs.statSync(out, { throwIfNoEntry: false });
  if (stats && !stats.isDirectory()) refuse(out, 'is a file. Give --out a new or empty folder');
  const names = stats ? fs.readdirSync(out) : [];
  if (!names.includes(RECORD)) {
    if (names.every((name) => HOUSEKEEPING.test(name))) return new Map();
    refuse(out, 'holds files that stepboard did not write. Give --out a new or empty folder');
  }
  const lines = fs.readFileSync(join(out, RECORD), 'utf8').split(/\r?\n/).filter(Boolean);
  const written: Written = new Map(
    lines.map((line) => {
      const [, path, retired] = /^(.*?)(?:\t(\d+))?$/s.exec(line)!;
      return [path, retired ? Number(retired) : undefined];
    }),
  );
  const leadsOut = (path: string): boolean =>
    path.split(/[/\\]/).some((name) => ['', '.', '..'].includes(name));
  if ([...written.keys()].some(leadsOut)) {
    refuse(out, `has a damaged ${RECORD}. Give --out a new or empty folder`);
  }
  return written;
}

/** `a/b/c` lies in `a/b` and in `a`. */
function foldersOf(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === '.' ? [] : [folder, ...foldersOf(folder)];
}

/** Something of the user's own at that path, or on the way to it. A link could lead anywhere. */
function obstacleTo(path: string, out: string, earlier: Written): string | undefined {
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
