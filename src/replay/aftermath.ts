// What a run did to the disk, as facts for the outcome to state.

import type { DiskContents } from '../trace/outcome.ts';
import type { PowerChoice } from '../trace/survivors.ts';
import type { Move, Trace } from '../trace/trace.ts';
import type { DiskEntry } from '../trace/values.ts';
import { covers } from './covers.ts';
import { bytesOfBase64, sameBytes } from './data.ts';
import { purposeOf, temporaryPaths, type Purpose } from './purpose.ts';

/** `empty` and `cut` are ways to be changed or created. `cut`: a power cut took some changes. */
type FileState = 'unchanged' | 'changed' | 'created' | 'empty' | 'cut' | 'gone' | 'absent';

export interface Aftermath {
  /** For each path that a panel shows: is it byte for byte what it was? */
  shown: { path: string; state: FileState }[];
  /** New files beside a shown one: the temporary files and locks, and the others. */
  leftBehind: string[];
  alsoNew: string[];
  /** Was a temporary file removed again, and not renamed? */
  cleanedUp: boolean;
  /** The other files beside a shown one that were made and removed. */
  removedAgain: string[];
  /** All that is on the disk before or after the run. */
  paths: string[];
}

/** By path: its kind and what it holds. Of the folders, only the empty ones are there. */
type Holdings<Binary> = Map<string, string | Binary>;
type Before = Holdings<Uint8Array>;
type After = Holdings<{ base64: string }>;

function holdingsBefore(entries: DiskEntry[]): Before {
  const parents = new Set(entries.map(({ path }) => folderOf(path)));
  return new Map(
    entries
      .filter(({ path }) => !parents.has(`${path}/`))
      .map(({ path, kind, text, bytes }) => [path, bytes ?? kind + text]),
  );
}

function holdingsAfter({ files, bytes, links, folders }: DiskContents): After {
  const held: After = new Map(folders.map((path) => [path, 'folder']));
  for (const [path, text] of Object.entries(files)) held.set(path, `file${text}`);
  for (const [path, target] of Object.entries(links)) held.set(path, `link${target}`);
  for (const [path, base64] of Object.entries(bytes)) held.set(path, { base64 });
  return held;
}

function isSame(was: string | Uint8Array, is?: string | { base64: string }): boolean {
  if (typeof was === 'string' || typeof is !== 'object') return was === is;
  return sameBytes(was, bytesOfBase64(is.base64));
}

function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

function stateOf(pattern: string, before: Before, after: After): FileState {
  const [was, is] = [before, after].map((held) =>
    [...held.keys()].filter((path) => covers(pattern, path)),
  );
  if (was.length === 0) return is.length === 0 ? 'absent' : 'created';
  if (is.length === 0) return 'gone';
  const same =
    was.length === is.length && was.every((path) => isSame(before.get(path)!, after.get(path)));
  return same ? 'unchanged' : 'changed';
}

/** Did a power cut take some of the file's changes, and has nothing changed it since? */
function isAsCutLeftIt({ moves }: Trace, path: string): boolean {
  const choiceIn = ({ choices }: Move): PowerChoice | undefined =>
    choices?.find((choice) => choice.kind === 'file' && choice.path === path);
  const last = moves.findLast((move) => choiceIn(move) || move.changed.includes(path));
  const { changes = [], length } = (last && choiceIn(last)) ?? {};
  return changes.some(({ kept }) => !kept) || length?.chosen !== length?.cached;
}

function refined(state: FileState, trace: Trace, path: string): FileState {
  if (state !== 'changed' && state !== 'created') return state;
  if (trace.files[path] === '') return 'empty';
  return isAsCutLeftIt(trace, path) ? 'cut' : state;
}

/** `start` is the disk as the run found it. */
export function aftermathOf(trace: Trace, start: DiskEntry[], patterns: string[]): Aftermath {
  const [before, after] = [holdingsBefore(start), holdingsAfter(trace)];
  const files = [...new Set(patterns)].filter(
    (pattern) => !pattern.endsWith('*') && pattern !== '.',
  );
  const isNewBeside = (path: string): boolean =>
    !before.has(path) &&
    !files.some((file) => covers(file, path)) &&
    files.some((file) => folderOf(file) === folderOf(path));
  const renamed = temporaryPaths(trace.moves, start);
  const purpose = (path: string): Purpose | undefined => purposeOf(path, renamed.has(path));
  const added = Object.keys(trace.files).filter(isNewBeside);
  const unlinked = trace.moves.flatMap(({ op, changed }) => (op === 'unlink' ? changed : []));
  const removed = [...new Set(unlinked)].filter((path) => isNewBeside(path) && !after.has(path));
  const isTemporary = (path: string): boolean => purpose(path) === 'temporary';
  return {
    shown: files.map((path) => ({
      path,
      state: refined(stateOf(path, before, after), trace, path),
    })),
    leftBehind: added.filter(purpose),
    alsoNew: added.filter((path) => !purpose(path)),
    cleanedUp: removed.some(isTemporary),
    removedAgain: removed.filter((path) => !isTemporary(path)),
    paths: [...before.keys(), ...after.keys(), ...files],
  };
}
