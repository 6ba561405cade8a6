// The files that the lanes of a race share, and each lane's reads and writes of them.

import { rowOf } from '../trace/faults.ts';
import { fileResource } from '../trace/footprint.ts';
import type { Move, Trace } from '../trace/trace.ts';
import type { DiskEntry, Page } from '../trace/values.ts';
import { withClashes } from './clashes.ts';
import { valueAt } from './history.ts';
import type { Lanes } from './lanes.ts';
import { covers } from './covers.ts';
import { contentOnDisk, sameContent } from './panels.ts';
import { type Access, type Shared, type Version } from './sharing.ts';

const MOST_FILES = 3;

function readsBytes({ footprint, bytes }: Move): boolean {
  return bytes !== undefined && Boolean(footprint?.reads?.some((read) => read.startsWith('file ')));
}

/** Paths that change, and that a panel names or several lanes use. The most read comes first. */
function sharedPaths({ moves }: Trace, lanes: Lanes, named: string[]): string[] {
  const uses = new Map<string, { lanes: Set<number>; reads: number }>();
  const changed = new Set(moves.flatMap((move) => move.changed));
  moves.forEach((move, index) => {
    for (const used of [move.path, move.to]) {
      if (used === undefined || lanes.ofMove[index] < 0) continue;
      const use = uses.get(used) ?? { lanes: new Set(), reads: 0 };
      use.lanes.add(lanes.ofMove[index]);
      use.reads += Number(readsBytes(move));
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

/** What the move did to the name itself: it now means another file, or nothing. */
function renamingOf({ footprint }: Move, file: string): 'entry' | 'gap' | undefined {
  const name = file.slice(file.lastIndexOf('/') + 1);
  return (['entry', 'gap'] as const).find((kind) =>
    footprint?.makes?.some((made) => made.startsWith(kind) && made.endsWith(`/${name}`)),
  );
}

interface FileVersion extends Version {
  entry?: DiskEntry;
}

function versionOn(disk: DiskEntry[] | undefined, file: string): FileVersion {
  // A version's text is empty for a folder that holds no file, and a link's is its target.
  const entry = disk?.find(({ path }) => path === file);
  const found = contentOnDisk(file, disk);
  const hasFile = found?.entries?.some(({ kind }) => kind === 'file');
  const content = hasFile ? found : entry && { data: undefined, text: entry.text };
  return { content, isKnown: disk !== undefined, entry };
}

/** How a move turned one version into the next. */
function changeBy(
  move: Move,
  file: string,
  before: FileVersion,
  after: FileVersion,
): Pick<Access, 'kind' | 'isRenamed' | 'replaces' | 'isInPlace' | 'partial'> {
  const renaming = move.changed.includes(file) ? renamingOf(move, file) : undefined;
  const isNewFolder = after.entry?.kind === 'folder' && renaming;
  const isEmpty = after.isKnown && !after.content?.text && !isNewFolder;
  const isGone = renaming === 'gap' || (after.isKnown && !after.content);
  const [was = 0, is] = [before.entry?.size, after.entry?.size];
  const { bytes = NaN, fault } = move;
  return {
    kind: isGone ? 'remove' : isEmpty ? 'empty' : 'write',
    isRenamed: renaming !== undefined,
    replaces: renaming !== undefined || isEmpty || bytes === is,
    isInPlace: is !== undefined && is < was + bytes,
    partial: fault && rowOf(fault).fallsOn === 'write',
  };
}

/** A handle goes on reading the file that it opened, after another took its name. -1 for none. */
function versionReadBy(move: Move, file: string, versions: FileVersion[]): number {
  if (!readsBytes(move)) return -1;
  if (!versions.at(-1)!.isKnown) return move.path === file ? versions.length - 1 : -1;
  const { reads } = move.footprint!;
  return versions.findLastIndex(({ entry }) => entry && reads!.includes(fileResource(entry.ino!)));
}

/** A power cut brings back an earlier version, or else makes one of its own. */
function originalAfterCut(versions: Version[], { content, isKnown }: Version): number {
  const same = versions.findLastIndex(
    (one) => one.cutTo === undefined && sameContent(one.content, content),
  );
  return isKnown && same >= 0 ? same : versions.length;
}

function historyOf(trace: Trace, page: Page, lanes: Lanes, file: string): Shared {
  const versions = [versionOn(diskAfter(trace, page, 0), file)];
  const accesses: Access[] = [];

  trace.moves.forEach((move, index) => {
    const now = versions.length - 1;
    const at = { lane: lanes.ofMove[index], move: index, step: move.step - 1, moves: index + 1 };
    const isCut = move.fault?.kind === 'power';
    const read = versionReadBy(move, file, versions);
    if (isCut || move.changed.some((path) => covers(file, path))) {
      const after = versionOn(diskAfter(trace, page, index + 1), file);
      if (isCut && after.isKnown && sameContent(after.content, versions[now].content)) return;
      const change = isCut
        ? ({ kind: 'write', lane: -1 } as const)
        : changeBy(move, file, versions[now], after);
      const madeBy = { ...at, version: now + 1, ...change };
      versions.push({
        ...after,
        madeBy,
        cutTo: isCut ? originalAfterCut(versions, after) : undefined,
      });
      accesses.push(madeBy);
    } else if (read >= 0) {
      const partial = move.bytes! < (versions[read].entry?.size ?? 0);
      if (move.bytes! > 0 || !partial)
        accesses.push({ ...at, kind: 'read', version: read, partial });
    } else if ([move.path, move.to].includes(file) && move.error && !move.fault) {
      accesses.push({ ...at, kind: 'fail', version: now });
    }
  });
  // Lanes fill a folder side by side, so none overwrites another there.
  if (versions.some(({ entry, content }) => entry?.kind === 'folder' || content?.several)) {
    return { kind: 'folder', name: file, versions, accesses };
  }
  return withClashes({ kind: 'file', name: file, versions, accesses });
}

/** `named` holds the paths of the scenario's panels. */
export function sharedFiles(trace: Trace, page: Page, lanes: Lanes, named: string[]): Shared[] {
  return sharedPaths(trace, lanes, named).map((file) => historyOf(trace, page, lanes, file));
}
