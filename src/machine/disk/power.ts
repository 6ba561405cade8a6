// What is at risk in a power cut, and the disk that is left after one.

import type { Buffer } from 'node:buffer';
import type { PowerChoice } from '../../trace/moves.ts';
import { Contents } from './contents.ts';
import { childPath, pathOf } from './paths.ts';
import { sizeOf, sorted } from './state.ts';
import type { File, Folder, Inode, State } from './state.ts';
import { syncFolder } from './sync.ts';

type AtRisk = [File | Folder, PowerChoice];

function remainsOf({ contents }: File): Map<string, Buffer> {
  const { bytes } = contents;
  return new Map([
    ['old', contents.syncedBytes()],
    ['new', bytes],
    ['half', bytes.subarray(0, bytes.length >> 1)],
    ['empty', bytes.subarray(0, 0)],
  ]);
}

/** The first option that leaves these bytes. */
function optionFor(remains: Map<string, Buffer>, bytes: Buffer): string {
  return [...remains].find(([, other]) => other.equals(bytes))![0];
}

function optionsOf(inode: File | Folder): string[] {
  if (inode.kind === 'folder') return ['0', ...inode.unsynced.map((_, index) => `${index + 1}`)];
  if (!inode.contents.dirty) return [];
  const remains = remainsOf(inode);
  return [...new Set([...remains.values()].map((bytes) => optionFor(remains, bytes)))];
}

/** Every inode that a cut could leave, by its path, or by the last one that it had. */
function reachable(state: State): Map<Inode, string> {
  const paths = new Map<Inode, string>([[state.root, '..']]);
  for (const [folder, base] of paths) {
    if (folder.kind !== 'folder') continue;
    const edits = folder.unsynced.flat().filter((edit) => edit.folder === folder);
    const synced = sorted(folder.synced).map(([name, inode]) => ({ name, inode }));
    for (const { name, inode } of [...edits.reverse(), ...synced]) {
      if (!inode || paths.has(inode)) continue;
      paths.set(inode, inode.places.map(pathOf).sort()[0] ?? childPath(base, name));
    }
  }
  return paths;
}

function atRisk(state: State): AtRisk[] {
  const risks = new Map<string, AtRisk>();
  const copies = new Map<string, number>();
  // What has the path now keeps it. What had it before becomes `path~1`, `path~2` and so on.
  const inodes = [...reachable(state)].sort(([a], [b]) => b.places.length - a.places.length);
  for (const [inode, base] of inodes) {
    if (inode.kind === 'link') continue;
    const options = optionsOf(inode);
    if (options.length < 2) continue;
    let path = base;
    while (risks.has(path)) {
      copies.set(base, (copies.get(base) ?? 0) + 1);
      path = `${base}~${copies.get(base)}`;
    }
    risks.set(path, [inode, { kind: inode.kind, path, options, chosen: options[0] }]);
  }
  return sorted(risks).map(([, risk]) => risk);
}

export function powerChoices(state: State): PowerChoice[] {
  return atRisk(state).map(([, choice]) => choice);
}

/** Closes every handle and leaves only the children that `keep` gives, all of them durable. */
export function settle(state: State, keep: (folder: Folder) => Map<string, Inode>): Set<Inode> {
  const inodes = new Set<Inode>([state.root]);
  state.handles.clear();
  state.used = 0;
  for (const inode of inodes) {
    inode.opened = 0;
    state.used += sizeOf(inode);
    if (inode.kind !== 'folder') continue;
    const children = sorted(keep(inode));
    inode.children = new Map(children);
    inode.synced = new Map(children);
    inode.unsynced = [];
    inode.retained = 0;
    for (const [name, child] of children) {
      if (!inodes.has(child)) child.places = [];
      child.places.push({ folder: inode, name });
      inodes.add(child);
    }
  }
  return inodes;
}

/** Gives what was at risk, and what survived of each. */
export function cutPower(state: State, survivors: Record<string, string>): PowerChoice[] {
  const wanted = new Map(Object.entries(survivors));
  const risks = atRisk(state);
  for (const [inode, choice] of risks) {
    if (inode.kind === 'folder') {
      const done = choice.options.length - 1 - inode.unsynced.length;
      syncFolder(inode, Number(wanted.get(choice.path) ?? 0) - done);
    } else {
      const remains = remainsOf(inode);
      const option = wanted.get(choice.path) ?? wanted.get('*') ?? 'old';
      const bytes = remains.get(option) ?? remains.get('old')!;
      choice.chosen = optionFor(remains, bytes);
      inode.contents = Contents.synced(bytes);
    }
  }
  // Counted last, since a rename that survives takes changes in its other folder with it.
  for (const [inode, choice] of risks) {
    if (inode.kind === 'folder') choice.chosen = choice.options.at(-1 - inode.unsynced.length)!;
  }
  settle(state, (folder) => folder.synced);
  return risks.map(([, choice]) => choice);
}
