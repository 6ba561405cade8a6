// The files that the lanes of a race share, and each lane's reads and writes of them.

import type { Move, Trace } from '../trace/trace.ts';
import type { DiskEntry, Page } from '../trace/values.ts';
import { withClashes } from './clashes.ts';
import { valueAt } from './history.ts';
import type { Lanes } from './lanes.ts';
import { covers } from './covers.ts';
import { contentOnDisk, sameContent } from './panels.ts';
import { type Access, type Shared, type Version } from './sharing.ts';

const MOST_FILES = 3;

/** Paths that change, and that a panel names or several lanes use. The most read comes first. */
function sharedPaths({ moves }: Trace, lanes: Lanes, named: string[]): string[] {
  const uses = new Map<string, { lanes: Set<number>; reads: number }>();
  const changed = new Set(moves.flatMap((move) => move.changed));
  moves.forEach(({ op, path, to }, index) => {
    for (const used of [path, to]) {
      if (used === undefined || lanes.ofMove[index] < 0) continue;
      const use = uses.get(used) ?? { lanes: new Set(), reads: 0 };
      use.lanes.add(lanes.ofMove[index]);
      use.reads += Number(op === 'read');
      uses.set(used, use);
    }
  });
  const isUsed = (path: string): boolean => changed.has(path) || (uses.get(path)?.reads ?? 0) > 0;
  const wanted = named.filter((path) => uses.has(path) && isUsed(path));
  const found = [...uses.keys()].filter(
    (path) => changed.has(path) && uses.get(path)!.lanes.size > 1,
  );
  // An author's last panel is the one that the story ends in.
  if (wanted.length > 0) return wanted.reverse().slice(0, MOST_FILES);
  return found.sort((a, b) => uses.get(b)!.reads - uses.get(a)!.reads).slice(0, MOST_FILES);
}

/** The disk once that many moves are made, if the page reaches so far. */
function diskAfter({ moves }: Trace, page: Page, made: number): DiskEntry[] | undefined {
  return made === 0 || moves[made - 1].step <= page.to ? valueAt(page.disk, made) : undefined;
}

function kindOfChange({ op, path }: Move, file: string, after: Version): Access['kind'] {
  if (['unlink', 'rmdir', 'rename'].includes(op) && covers(path!, file)) return 'remove';
  const isEmpty = after.isKnown && !after.content?.text;
  return op === 'open' || (isEmpty && ['truncate', 'unlink'].includes(op)) ? 'empty' : 'write';
}

function historyOf(trace: Trace, page: Page, lanes: Lanes, file: string): Shared {
  const versionAfter = (made: number): Version => {
    const disk = diskAfter(trace, page, made);
    // A version's text is empty for a folder that holds no file, and a link's is its target.
    const entry = disk?.find(({ path }) => path === file);
    const found = contentOnDisk(file, disk);
    const hasFile = found?.entries?.some(({ kind }) => kind === 'file');
    const content = hasFile ? found : entry && { data: undefined, text: entry.text };
    return { content, isKnown: disk !== undefined };
  };
  const sizeAfter = (made: number): number | undefined =>
    diskAfter(trace, page, made)?.find(({ path }) => path === file)?.size;
  const shared: Shared = { kind: 'file', name: file, versions: [versionAfter(0)], accesses: [] };
  const { versions, accesses } = shared;
  /** By lane: a handle goes on reading the file that it opened, after another took its name. */
  const opened = new Map<number, number | 'current'>();
  /** The lanes whose handle is that of one `readFile`, which closes it. */
  const readsOnce = new Set<number>();

  trace.moves.forEach((move, index) => {
    const lane = lanes.ofMove[index];
    const now = versions.length - 1;
    const at = { lane, move: index, step: move.step - 1, moves: index + 1, version: now };
    const isOn = move.path === file || move.to === file;
    const opens = move.op === 'open' || move.part === 'start';
    if (isOn && opens && !move.error && !move.fault) opened.set(lane, 'current');
    if (isOn && move.part === 'start') readsOnce.add(lane);
    if (isOn && (move.op === 'close' || move.op === 'write')) opened.delete(lane);

    const changes = move.changed.filter((path) => covers(file, path));
    const isFolder = isOn && ['mkdir', 'rmdir', 'readdir'].includes(move.op);
    if (isFolder || changes.some((path) => path !== file)) shared.kind = 'folder';
    const isCut = move.fault?.kind === 'power';
    if (changes.length > 0 || isCut) {
      const after = versionAfter(index + 1);
      if (isCut && after.isKnown && sameContent(after.content, versions[now].content)) return;
      const kind = isCut ? 'write' : kindOfChange(move, file, after);
      const renames = move.op === 'rename' || move.op === 'unlink';
      const fills = move.op === 'write' && move.bytes === sizeAfter(index + 1);
      const replaces = shared.kind === 'file' && (renames || fills || kind === 'empty');
      const partial = move.fault?.kind === 'short';
      const isInPlace =
        move.op === 'write' && sizeAfter(index + 1)! < sizeAfter(index)! + move.bytes!;
      const madeBy = {
        ...at,
        lane: isCut ? -1 : lane,
        kind,
        version: now + 1,
        replaces,
        partial,
        isInPlace,
      };
      const same = versions.findLastIndex(
        ({ content, cutTo }) => cutTo === undefined && sameContent(content, after.content),
      );
      const cutTo = isCut ? (same < 0 || !after.isKnown ? now + 1 : same) : undefined;
      if (renames)
        for (const [other, held] of opened) if (held === 'current') opened.set(other, now);
      versions.push({ ...after, madeBy, cutTo });
      accesses.push(madeBy);
    } else if (isOn && move.error && !move.fault) {
      accesses.push({ ...at, kind: 'fail' });
    } else if (isOn && move.op === 'read' && move.bytes !== undefined) {
      const held = opened.get(lane);
      if (readsOnce.delete(lane)) opened.delete(lane);
      const version = typeof held === 'number' ? held : now;
      const size = version === now ? sizeAfter(index) : undefined;
      const partial = size !== undefined && move.bytes < size;
      if (move.bytes > 0 || !partial) accesses.push({ ...at, kind: 'read', version, partial });
    }
  });
  return withClashes(shared);
}

/** `named` holds the paths of the scenario's panels. */
export function sharedFiles(trace: Trace, page: Page, lanes: Lanes, named: string[]): Shared[] {
  return sharedPaths(trace, lanes, named).map((file) => historyOf(trace, page, lanes, file));
}
