// What an author's own view is told of a run: every file's exact bytes, and how durable they are.

import type { Disk, DiskFile, Durability, ViewContext } from '../trace/drawing.ts';
import type { Period, Trace } from '../trace/trace.ts';
import type { ByteRange, DiskEntry, Page } from '../trace/values.ts';
import { bytesOfFile, fileOf } from './bytes.ts';
import { countUpTo } from './history.ts';
import type { Content } from './panels.ts';
import { hasCome, type Cursor } from './route.ts';

/** `versions` are those of one path, the latest first. */
function durabilityOf(versions: DiskEntry[], start: number, end: number): Durability {
  const touches = (ranges: ByteRange[] = []): boolean =>
    ranges.some(([from, to]) => from < end && to > start);
  const partOf = (file: DiskEntry): Uint8Array => bytesOfFile(file).data.subarray(start, end);
  const [now] = versions;
  if (touches(now.unsynced?.dropped)) return 'dropped';
  if (touches(now.unsynced?.ranges)) return 'cached';

  const held = partOf(now);
  function holdsTheSame(file: DiskEntry): boolean {
    const part = partOf(file);
    return part.length === held.length && part.every((byte, at) => byte === held[at]);
  }
  // An entry forgets a cut once any part of its file changes, so look back to this part's change.
  for (const [age, version] of versions.entries()) {
    if (!holdsTheSame(version) || touches(version.unsynced?.ranges)) break;
    if (!touches(version.lost?.ranges)) continue;
    const beforeCut = versions.slice(age).filter(({ lost }) => !touches(lost?.ranges));
    return held.length === 0 || beforeCut.some(holdsTheSame) ? 'lost' : 'torn';
  }
  return 'synced';
}

function disksOf({ moves }: Trace, { at, values }: Page['disk']): Disk[] {
  const versionsByPath = new Map<string, DiskEntry[]>();
  const files = new Map<DiskEntry, DiskFile>();

  function diskFileOf(entry: DiskEntry): DiskFile {
    const versions = versionsByPath.get(entry.path) ?? [];
    versionsByPath.set(entry.path, versions);
    const count = versions.push(entry);
    let copy: Uint8Array | undefined;
    return {
      path: entry.path,
      ino: entry.ino,
      nameDurable: entry.nameDurable,
      // Built-in views show the same bytes, so an author's gets a copy.
      get bytes() {
        return (copy ??= bytesOfFile(entry).data.slice());
      },
      durability: (start = 0, end = Infinity) =>
        durabilityOf(versions.slice(0, count).reverse(), start, end),
    };
  }

  return values.map((entries, index) => {
    const found = entries.flatMap((entry) => {
      if (entry.kind !== 'file') return [];
      if (!files.has(entry)) files.set(entry, diskFileOf(entry));
      return files.get(entry)!;
    });
    const file = (path: string): DiskFile | undefined => found.find((one) => one.path === path);
    return { files: found, file, after: moves[at[index] - 1] };
  });
}

const knownDisks = new WeakMap<Page['disk'], Disk[]>();

export function viewContext(
  trace: Trace,
  page: Page,
  cursor: Cursor,
  content?: Content,
): Omit<ViewContext, 'box'> {
  const disks = knownDisks.get(page.disk) ?? disksOf(trace, page.disk);
  knownDisks.set(page.disk, disks);
  const now = Math.max(0, countUpTo(page.disk.at, cursor.moves) - 1);
  const shown = fileOf(content);
  const lasts = ({ from, until }: Period): boolean =>
    hasCome(from, cursor) && !(until && hasCome(until, cursor));
  return {
    file: shown && disks[now].file(shown.path),
    disk: disks[now],
    earlier: disks.slice(0, now),
    later: disks.slice(now + 1),
    calls: trace.moves.slice(0, cursor.moves),
    pending: trace.moves.slice(cursor.moves).filter(({ issued }) => hasCome(issued, cursor)),
    locks: (trace.locks ?? []).filter(lasts),
    waits: (trace.waits ?? []).filter(lasts),
    next: trace.moves[cursor.moves],
    processes: trace.processes.map(({ name }) => name),
    process: cursor.process,
  };
}
