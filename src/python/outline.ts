// What can be told of a Python program without running it: its functions and the files it imports.

import { parser } from '@lezer/python';
import { join } from 'pathe';
import { pathFileOf, rootsOf } from './search-path.ts';

type Read = (path: string) => string | undefined;

type Kind = 'FunctionDefinition' | 'ImportStatement';

/** By source. A course asks about the same few files for every scenario of every lesson. */
const outlines = new Map<string, Record<Kind, string[]>>();

/** The text of each node of this kind, without comments and continued lines. */
function statementsIn(source: string, kind: Kind): string[] {
  if (!outlines.has(source)) outlines.set(source, outlineOf(source));
  return outlines.get(source)![kind];
}

function outlineOf(source: string): Record<Kind, string[]> {
  const text = source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const outline: Record<Kind, string[]> = { FunctionDefinition: [], ImportStatement: [] };
  parser.parse(text).iterate({
    enter({ name, from, to }) {
      if (name !== 'FunctionDefinition' && name !== 'ImportStatement') return;
      outline[name].push(text.slice(from, to).replace(/#.*|\\\n/g, ' '));
    },
  });
  return outline;
}

export function functionsIn(source: string): string[] {
  return statementsIn(source, 'FunctionDefinition').flatMap(
    (text) => /def\s+([^\s([]+)/.exec(text)?.[1] ?? [],
  );
}

/** Dotted names, which start with dots if they are relative. Some may name no module. */
function importsIn(source: string): string[] {
  return statementsIn(source, 'ImportStatement').flatMap((text) => {
    const [, from, list = ''] = /^(?:from\b(.*?))?\bimport\b(.*)$/s.exec(text) ?? [];
    const names = list.split(',').flatMap((item) => /[^\s()]+/.exec(item)?.[0] ?? []);
    const base = from?.replace(/\s/g, '');
    if (base === undefined) return names;
    return names.map((name) => (base.endsWith('.') ? base + name : `${base}.${name}`));
  });
}

/** The files that importing this name from this folder could run. */
function candidates(folder: string, name: string): string[] {
  return name.split('.').flatMap((_, index, parts) => {
    const stem = join(folder, ...parts.slice(0, index + 1));
    return [`${stem}.py`, `${stem}/__init__.py`];
  });
}

/** The entry, its file of folders if it has one, and each module that an `import` leads to. */
export function reachedFrom(entry: string, read: Read, moreRoots: string[] = []): string[] {
  const pathFile = pathFileOf(entry);
  const listed = read(pathFile);
  const roots = [...rootsOf(entry, listed), ...moreRoots];
  const paths = new Set([entry]);
  for (const path of paths) {
    for (const name of importsIn(read(path) ?? '')) {
      const bare = name.replace(/^\.+/, '');
      const dots = name.length - bare.length;
      const from = dots ? [join(path, '../'.repeat(dots))] : roots;
      for (const file of from.flatMap((folder) => candidates(folder, bare))) {
        if (read(file) !== undefined) paths.add(file);
      }
    }
  }
  return listed === undefined ? [...paths] : [...paths, pathFile];
}
