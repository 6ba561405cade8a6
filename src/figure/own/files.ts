// A reader's own files: from a picker or a drop onto the simulated disk, and from a run back out.

import type { OwnFiles } from '../../lesson/built.ts';
import { covers } from '../../replay/covers.ts';
import { LIMITS } from '../../trace/limits.ts';
import type { Run } from '../state/run.ts';
import { fromBase64 } from '../share/base64.ts';

const MOST_FILES = 2000;

export type Files = Record<string, Uint8Array<ArrayBuffer>>;

/** A file, and its path inside the chosen folder. */
export type Chosen = [path: string, file: File];

export type Refusal = 'wantsFile' | 'empty' | 'tooMany' | 'tooLarge' | 'unreadable';

export function pickedFiles(list: FileList): Chosen[] {
  return [...list].map((file) => [
    file.webkitRelativePath.replace(/^.*?\//, '') || file.name,
    file,
  ]);
}

async function* walk(entry: FileSystemEntry, path: string): AsyncGenerator<Chosen> {
  if (entry.isFile) {
    const file = entry as FileSystemFileEntry;
    return yield [path, await new Promise((resolve, reject) => file.file(resolve, reject))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A reader gives its entries in batches, and an empty one at the end.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (batch.length === 0) return;
    for (const child of batch) yield* walk(child, path ? `${path}/${child.name}` : child.name);
  }
}

/** What is wanted, if the folder holds it. Then the rest, which may be vast, is not walked. */
function entryIn(
  folder: FileSystemDirectoryEntry,
  { kind, path }: OwnFiles,
): Promise<FileSystemEntry | undefined> {
  const find = kind === 'file' ? 'getFile' : 'getDirectory';
  return new Promise((resolve) => folder[find](path, {}, resolve, () => resolve(undefined)));
}

/** Stops just past the limit, since the folder may be anything. */
export async function droppedFiles(
  { items, files }: DataTransfer,
  own: OwnFiles,
): Promise<Chosen[]> {
  const folder = [...items].map((item) => item.webkitGetAsEntry()).find((it) => it?.isDirectory);
  if (!folder) return pickedFiles(files);
  const chosen: Chosen[] = [];
  const wanted = await entryIn(folder as FileSystemDirectoryEntry, own);
  for await (const each of wanted ? walk(wanted, own.path) : walk(folder, '')) {
    if (chosen.push(each) > MOST_FILES) break;
  }
  return chosen;
}

/** A reader may choose the folder that holds what is wanted, since a picker can hide `.tasks`. */
function wantedOf({ kind, path: wanted }: OwnFiles, all: Chosen[]): Chosen[] {
  if (kind === 'file') {
    return all.length > 1 ? all.filter(([path]) => `/${wanted}`.endsWith(`/${path}`)) : all;
  }
  const starts = all.flatMap(([path]) => {
    const at = `/${path}`.indexOf(`/${wanted}/`);
    return at < 0 ? [] : path.slice(0, at + wanted.length + 1);
  });
  const [nearest = ''] = starts.sort((a, b) => a.length - b.length);
  const inside = all.filter(([path]) => path.startsWith(nearest));
  return inside.map(([path, file]) => [path.slice(nearest.length), file]);
}

/** The bytes go on the disk as they are, so the lesson's own code judges them. */
export async function readChosen(own: OwnFiles, all: Chosen[]): Promise<Files | Refusal> {
  const isFile = own.kind === 'file';
  const chosen = wantedOf(own, all);
  if (isFile && chosen.length !== 1) return 'wantsFile';
  if (chosen.length === 0) return 'empty';
  if (chosen.length > MOST_FILES) return 'tooMany';
  if (chosen.reduce((sum, [, { size }]) => sum + size, 0) > LIMITS.disk) return 'tooLarge';
  const reads = chosen.map(async ([path, file]) => [
    isFile ? own.path : `${own.path}/${path}`,
    new Uint8Array(await file.arrayBuffer()),
  ]);
  return Object.fromEntries(await Promise.all(reads));
}

/** What the run left of them. A file that no call changed keeps its very bytes. */
export function filesAfter({ trace, spec }: Run, own: OwnFiles): Files {
  const changed = new Set(trace.moves.flatMap((move) => move.changed));
  const left = Object.entries(trace.files).filter(([path]) => covers(own.path, path));
  const bytesOf = (path: string, text: string): Files[string] => {
    const given = spec.files?.[path];
    if (given instanceof Uint8Array && !changed.has(path)) return given.slice();
    const isText = !Object.hasOwn(trace.bytes, path);
    return isText ? new TextEncoder().encode(text) : fromBase64(trace.bytes[path]);
  };
  return Object.fromEntries(left.map(([path, text]) => [path, bytesOf(path, text)]));
}
