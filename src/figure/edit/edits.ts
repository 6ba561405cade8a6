// A reader's edits as data: changing them, and what they make of a lesson's files.

import type { Source } from '../../lesson/built.ts';
import { isFileName, languageOfFile } from '../../lesson/file-kinds.ts';
import type { Engine } from '../../trace/engine.ts';
import type { RunSpec } from '../../trace/spec.ts';
import type { Edits } from '../api.ts';

export type Sources = Record<string, Source>;

export function hasEdits(edits: Edits | undefined): edits is Edits {
  return Object.keys(edits ?? {}).length > 0;
}

/** Null where there is no such file. */
export function textIn(sources: Sources, path: string): string | null {
  return Object.hasOwn(sources, path) ? sources[path].text : null;
}

/** With the file's text replaced or, for null, the file removed. */
export function withEdit(edits: Edits, sources: Sources, path: string, text: string | null): Edits {
  const changed = { ...edits, [path]: text };
  if (text === textIn(sources, path)) delete changed[path];
  return changed;
}

/** A line of those edits that the code on screen lacks, by which the reader can know them. */
export function firstChangedLine(edits: Edits, shown: Edits, sources: Sources): string {
  const onScreen = editedSources(sources, shown);
  const changed = Object.entries(edits).flatMap(([path, text]) => {
    const known = new Set([textIn(onScreen, path), textIn(sources, path)].join('\n').split('\n'));
    return text?.split('\n').find((line) => line.trim() && !known.has(line)) ?? [];
  });
  return changed[0]?.trim() ?? '';
}

export type NameRefusal = 'badName' | 'takenName';

/** Why a file cannot have that name beside these. One path cannot be a file and a folder. */
export function refusalOfName(name: string, paths: string[]): NameRefusal | undefined {
  if (!isFileName(name)) return 'badName';
  const clashes = (path: string): boolean =>
    `${path}/`.startsWith(`${name}/`) || name.startsWith(`${path}/`);
  return paths.some(clashes) ? 'takenName' : undefined;
}

/** An edited file has no tokens: the editor colours it. */
export function editedSources(sources: Sources, edits: Edits = {}): Sources {
  const edited = { ...sources };
  for (const [path, text] of Object.entries(edits)) {
    if (text === null) delete edited[path];
    else edited[path] = { text, tokens: [] };
  }
  return edited;
}

export function textsOf(sources: Sources): Record<string, string> {
  return Object.fromEntries(Object.entries(sources).map(([path, { text }]) => [path, text]));
}

/** A data file that the reader has written is on the disk when a run starts. */
export function withEditedData(spec: RunSpec, sources: Sources, edits: Edits): RunSpec {
  const files = { ...spec.files };
  for (const [path, text] of Object.entries(edits)) {
    // A lesson's other data files are modules that its code imports.
    const onDisk = Object.hasOwn(files, path) || textIn(sources, path) === null;
    if (languageOfFile(path) || !onDisk) continue;
    if (text === null) delete files[path];
    else files[path] = text;
  }
  return { ...spec, files };
}

export function withSpecsChanged(engine: Engine, change: (spec: RunSpec) => RunSpec): Engine {
  return {
    record: (spec, ...rest) => engine.record(change(spec), ...rest),
    capture: (spec, ...rest) => engine.capture(change(spec), ...rest),
    explore: (spec, ...rest) => engine.explore(change(spec), ...rest),
  };
}
