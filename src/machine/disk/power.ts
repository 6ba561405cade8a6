// What is at risk in a power cut, and the disk that is left after one.

import type { Buffer } from 'node:buffer';
import type { PowerChoice, Survivors } from '../../trace/survivors.ts';
import { inodeAt, sorted } from './inode.ts';
import type { Inode } from './inode.ts';
import { childPath, pathsOf } from './paths.ts';
import { syncFolder } from './sync.ts';
import type { Store } from './volume.ts';

type AtRisk = [Inode, PowerChoice];

function remainsOf(file: Inode): Map<string, Buffer> {
  const { bytes } = file;
  return new Map([
    ['old', file.syncedBytes()],
    ['new', bytes],
    ['half', bytes.subarray(0, bytes.length >> 1)],
    ['empty', bytes.subarray(0, 0)],
  ]);
}

/** The first option that leaves these bytes. */
function optionFor(remains: Map<string, Buffer>, bytes: Buffer): string {
  return [...remains].find(([, other]) => other.equals(bytes))![0];
}

function optionsOf(inode: Inode): string[] {
  if (inode.kind === 'folder') return ['0', ...inode.unsynced.map((_, index) => `${index + 1}`)];
  if (!inode.dirty) return [];
  const remains = remainsOf(inode);
  return [...new Set([...remains.values()].map((bytes) => optionFor(remains, bytes)))];
}

/** Every inode that a cut could leave, by its path, or by the last one that it had. */
function reachable(store: Store): Map<Inode, string> {
  const paths = new Map<Inode, string>([[inodeAt(store.root), '..']]);
  for (const [folder, base] of paths) {
    if (folder.kind !== 'folder') continue;
    const edits = folder.unsynced.flat().filter((edit) => edit.folder === folder);
    const synced = sorted(folder.synced).map(([name, inode]) => ({ name, inode }));
    for (const { name, inode } of [...edits.reverse(), ...synced]) {
      if (!inode || paths.has(inode)) continue;
      paths.set(inode, pathsOf(inode)[0] ?? childPath(base, name));
    }
  }
  return paths;
}

function atRisk(store: Store): AtRisk[] {
  const risks = new Map<string, AtRisk>();
  const copies = new Map<string, number>();
  // What has the path now keeps it. What had it before becomes `path~1`, `path~2` and so on.
  const inodes = [...reachable(store)].sort(([a], [b]) => b.links.length - a.links.length);
  for (const [inode, base] of inodes) {
    if (inode.kind === 'link') continue;
    const options = optionsOf(inode);
    if (options.length < 2) continue;
    let path = base;
    while (risks.has(path)) {
      copies.set(base, (copies.get(base) ?? 0) + 1);
      path = `${base}~${copies.get(base)}`;
    }
    risks.set(path, [inode, { kind: inode.kind, path, options, chosen: options[0], changes: [] }]);
  }
  return sorted(risks).map(([, risk]) => risk);
}

export function powerChoices(store: Store): PowerChoice[] {
  return atRisk(store).map(([, choice]) => choice);
}

/** Makes the survivors durable. Gives what was at risk, and what survived of each. */
export function keepSurvivors(store: Store, survivors: Record<string, string>): PowerChoice[] {
  const wanted = new Map(Object.entries(survivors));
  const risks = atRisk(store);
  for (const [inode, choice] of risks) {
    if (inode.kind === 'folder') {
      const done = choice.options.length - 1 - inode.unsynced.length;
      syncFolder(inode, Number(wanted.get(choice.path) ?? 0) - done);
    } else {
      const remains = remainsOf(inode);
      const option = wanted.get(choice.path) ?? wanted.get('*') ?? 'old';
      const bytes = remains.get(option) ?? remains.get('old')!;
      choice.chosen = optionFor(remains, bytes);
      inode.truncate(0);
      inode.write(bytes);
      inode.syncBytes();
    }
  }
  // Counted last, since a rename that survives takes changes in its other folder with it.
  for (const [inode, choice] of risks) {
    if (inode.kind === 'folder') choice.chosen = choice.options.at(-1 - inode.unsynced.length)!;
  }
  return risks.map(([, choice]) => choice);
}

export function canSurvive(atRisk: PowerChoice[], survivors: Survivors): boolean {
  return Object.entries(survivors).every(([path, option]) => {
    const choice = atRisk.find((one) => one.path === path);
    if (choice?.kind === 'folder') return choice.options.includes(option);
    return (choice !== undefined || path === '*') && /^\D/.test(option);
  });
}

export function* powerCuts([first, ...rest]: PowerChoice[]): Generator<Survivors> {
  if (!first) return yield {};
  for (const others of powerCuts(rest)) {
    yield others;
    for (const option of first.options.slice(1)) yield { [first.path]: option, ...others };
  }
}
