// A project on the real disk, without what is private: names that start with a dot, and whatever
// lies outside it. Each part of a path is looked at alone, so the real system follows no link.

import { lstatSync, readdirSync, readFileSync, readlinkSync, realpathSync } from 'node:fs';
import type { Stats } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve } from 'pathe';
import { LIMITS } from '../trace/limits.ts';
import { EngineError } from '../trace/problem.ts';
import type { Project, ProjectEntry } from '../trace/project.ts';
import { isInside, type Layout } from './layout.ts';

export interface RealProject extends Project {
  /** The real folder that its paths are from. */
  top: string;
  realPathOf(path: string): string;
  /** Whether this file of the real disk is on the simulated one. */
  has(real: string): boolean;
  /** Puts an installed package's folder at the path that the program knows it by. */
  mount(path: string, real: string): void;
  /** The real paths of what was asked for and is there, but is kept off the disk. */
  withheld: Set<string>;
}

interface Found {
  entry: ProjectEntry;
  real: string;
  /** The real folder that links may not leave. A folder that is only on the way to one has none. */
  within?: string;
}

const ON_THE_WAY: ProjectEntry = { kind: 'folder', mode: 0o755 };

function statsOf(real: string): Stats | undefined {
  try {
    const stats = lstatSync(real);
    // Other systems find a file by another case, by a short name or across a backslash.
    const isExact =
      stats.isSymbolicLink() || basename(realpathSync.native(real)) === basename(real);
    return isExact ? stats : undefined;
  } catch {
    return undefined;
  }
}

/** Nothing for a link that leads out, or for a socket, a pipe or a device. */
function entryOf(real: string, stats: Stats, within: string): ProjectEntry | undefined {
  const mode = stats.mode & 0o777;
  if (stats.isFile()) return { kind: 'file', mode, size: stats.size };
  if (stats.isDirectory()) return { kind: 'folder', mode };
  if (!stats.isSymbolicLink()) return undefined;
  const text = readlinkSync(real);
  const target = resolve(dirname(real), text);
  if (!isInside(within, target)) return undefined;
  const isPlain = !isAbsolute(text) && !text.includes('..');
  return { kind: 'link', target: isPlain ? text : relative(dirname(real), target) || '.' };
}

export function realProject({ top, root, cwd, named }: Layout): RealProject {
  const pathOf = (real: string): string => relative(top, real) || '.';
  const mounts = new Map([root, ...named].map((real) => [pathOf(real), real]));
  /** A package may be installed somewhere else, so its place is in no folder's list. */
  const listed = [...mounts.keys(), pathOf(cwd)];
  const known = new Map<string, Found | undefined>();
  const contents = new Map<string, Uint8Array>();
  const withheld = new Set<string>();

  function mounted(given: string): Found | undefined {
    const real = resolve(realpathSync.native(given));
    const entry = entryOf(real, lstatSync(real), real);
    return entry && { entry, real, within: isInside(root, real) ? root : real };
  }

  function inFolder({ real: folder, within }: Found, name: string): Found | undefined {
    const real = `${folder}/${name}`;
    const stats = statsOf(real);
    const entry = stats && within && !name.startsWith('.') && entryOf(real, stats, within);
    return entry ? { entry, real, within } : undefined;
  }

  function lookUp(path: string): Found | undefined {
    if (mounts.has(path)) return mounted(mounts.get(path)!);
    const real = join(top, path);
    if (path === '.') return { entry: ON_THE_WAY, real };
    const folder = found(dirname(path));
    if (folder?.entry.kind !== 'folder') return undefined;
    const own = inFolder(folder, basename(path));
    if (own) return own;
    const isOnTheWay = [...mounts.keys(), ...listed].some((one) =>
      `${one}/`.startsWith(`${path}/`),
    );
    if (isOnTheWay) return { entry: ON_THE_WAY, real };
    if (statsOf(real)) withheld.add(real);
  }

  function found(path: string): Found | undefined {
    if (!known.has(path)) known.set(path, path.includes('\\') ? undefined : lookUp(path));
    return known.get(path);
  }

  function isFile(real: string): boolean {
    if (isInside(top, real)) return found(pathOf(real))?.entry.kind === 'file';
    withheld.add(real);
    return false;
  }

  function list(path: string): string[] {
    const folder = found(path)!;
    const inside = folder.within ? readdirSync(folder.real, { withFileTypes: true }) : [];
    const shown = inside.filter((one) =>
      one.isFile() || one.isDirectory() ? !one.name.startsWith('.') : inFolder(folder, one.name),
    );
    const below = listed.filter((one) => one !== path && isInside(`/${path}`, `/${one}`));
    const ways = below.map((one) => relative(`/${path}`, `/${one}`).split('/')[0]);
    return [...new Set([...shown.map(({ name }) => name), ...ways])].sort();
  }

  function read(path: string): Uint8Array {
    const { entry, real } = found(path)!;
    const size = entry.kind === 'file' ? entry.size : 0;
    if (size > LIMITS.traffic) {
      const message = `${path} is larger than the ${LIMITS.traffic / 1e6} MB that a run may read.`;
      throw new EngineError('limit', message, { limit: 'traffic' });
    }
    const { buffer, byteOffset, length } = readFileSync(real);
    if (length !== size) throw new Error(`${path} changed while it was in use. Run this again.`);
    return new Uint8Array(buffer, byteOffset, length);
  }

  return {
    top,
    cwd: pathOf(cwd),
    withheld,
    has: (real) => [real, realpathSync(real)].some(isFile),
    realPathOf: (path) => found(path)!.real,
    mount(path, real) {
      mounts.set(path, real);
      known.delete(path);
    },
    find: (path) => found(path)?.entry,
    list,
    read: (path) => contents.get(path) ?? contents.set(path, read(path)).get(path)!,
  };
}
