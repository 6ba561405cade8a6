// A project that notes what is asked of it. As JSON it is a copy of just that, which a page can run on.

import { Buffer } from 'node:buffer';
import { dirname } from 'pathe';
import { LIMITS } from '../trace/limits.ts';
import type { Project, ProjectCopy, ProjectEntry } from '../trace/project.ts';

export interface Copying extends Project {
  toJSON(): ProjectCopy;
}

/** `onTaken` hears of each file whose contents go into the copy. */
export function copying(project: Project, onTaken: (file: string) => void): Copying {
  const entries = new Map<string, ProjectEntry>();
  const folders = new Set<string>();
  const contents = new Map<string, string>();
  let room = LIMITS.disk;

  function take(file: string): void {
    const entry = project.find(file);
    if (contents.has(file) || entry?.kind !== 'file' || entry.size > room) return;
    room -= entry.size;
    contents.set(file, Buffer.from(project.read(file)).toString('base64'));
    onTaken(file);
  }

  function find(path: string): ProjectEntry | undefined {
    const folder = dirname(path);
    if (folder !== '.' && find(folder)?.kind !== 'folder') return undefined;
    // Another run may look for other names there, such as that of a temporary file.
    folders.add(folder);
    const entry = project.find(path);
    if (entry) entries.set(path, entry);
    return entry;
  }

  const sorted = <Value>(all: Iterable<[string, Value]>): Record<string, Value> =>
    Object.fromEntries([...all].sort(([one], [other]) => (one < other ? -1 : 1)));

  const shown = (): string[] =>
    [...contents.keys()].filter((path) => !/(^|\/)node_modules\//.test(path)).sort();

  return {
    cwd: project.cwd,
    find,
    list: (folder) => (folders.add(folder), project.list(folder)),
    read: (file) => (take(file), project.read(file)),
    shown,
    willChange: take,
    toJSON: () => ({
      cwd: project.cwd,
      entries: sorted(entries),
      lists: sorted([...folders.add('.')].map((folder) => [folder, project.list(folder)])),
      shown: shown(),
      contents: sorted(contents),
    }),
  };
}
