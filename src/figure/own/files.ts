// A reader's own files: from a picker or a drop onto the simulated disk, and from a run back out.

import type { OwnFiles } from '../../lesson/built.ts';
import { covers } from '../../replay/panels.ts';
import { LIMITS } from '../../trace/limits.ts';
import type { Run } from '../run.ts';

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

/** Stops just past the limit, since the folder may be anything. */
export async function droppedFiles({ items, files }: DataTransfer): Promise<Chosen[]> {
  const folder = [...items].map((item) => item.webkitGetAsEntry()).find((it) => it?.isDirectory);
  if (!folder) return pickedFiles(files);
  const chosen: Chosen[] = [];
  for await (const each of walk(folder, '')) {
    if (chosen.push(each) > MOST_FILES) break;
  }
  return chosen;
}

/** The bytes go on the disk as they are, so the lesson's own code judges them. */
export async function readChosen(own: OwnFiles, all: Chosen[]): Promise<Files | Refusal> {
  const isFile = own.kind === 'file';
  const chosen =
    isFile && all.length > 1 ? all.filter(([path]) => own.path.endsWith(`/${path}`)) : all;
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
    return given instanceof Uint8Array && !changed.has(path)
      ? given.slice()
      : new TextEncoder().encode(text);
  };
  return Object.fromEntries(left.map(([path, text]) => [path, bytesOf(path, text)]));
}
