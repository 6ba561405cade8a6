// The paths of a run, what each holds in its course, and the panel that fits it.

import { WORKING_FOLDER } from '../../machine/disk/calls.ts';
import { covers } from '../../replay/covers.ts';
import { contentOfFiles, contentOnDisk, type Content } from '../../replay/panels.ts';
import type { Trace } from '../../trace/trace.ts';
import type { Page } from '../../trace/values.ts';
import { viewThatSuits, type ViewName } from '../../views/registry.ts';

/** A value is judged by this many of its versions, however often it changes. */
const MOST_VERSIONS = 12;

/** Evenly spaced, with the first and the last. */
export function someOf<T>(all: T[]): T[] {
  const stride = Math.ceil(all.length / MOST_VERSIONS);
  return all.filter((_, index) => index % stride === 0 || index === all.length - 1);
}

/** A path as an author wrote it, in the form that a trace has: from the working folder. */
export function patternOf(written: string): string {
  const path = written.replace(/^\.\/(?=.)/, '').replace(/(?<=.)\/$/, '');
  if (!path.startsWith('/')) return path;
  if (!covers(WORKING_FOLDER, path)) return `..${path}`;
  return path.slice(WORKING_FOLDER.length + 1) || '.';
}

/** Those that it changed come first. */
export function touchedPaths({ moves }: Trace): string[] {
  const paths = new Set(moves.flatMap(({ changed }) => changed));
  for (const { path, to } of moves) for (const one of [path, to]) if (one) paths.add(one);
  return [...paths];
}

export function pathsOf(trace: Trace): string[] {
  const { files, folders, links } = trace;
  const left = [...Object.keys(files), ...folders, ...Object.keys(links)];
  return [...new Set([...touchedPaths(trace), ...left])];
}

/** The pattern's one match, if it has just one. A random name can then be treated as any other. */
export function narrowed(pattern: string, trace: Trace): string {
  if (!pattern.includes('*')) return pattern;
  const all = pathsOf(trace).filter((path) => covers(pattern, path));
  const [shortest] = all.toSorted((a, b) => a.length - b.length);
  return shortest && all.every((path) => covers(shortest, path)) ? shortest : pattern;
}

/** In the order of the run. A long run's page ends early, so the end is taken from the trace. */
export function contentsOfPath(pattern: string, trace: Trace, { disk }: Page): Content[] {
  const versions = disk.values.filter((entries) =>
    entries.some(({ path }) => covers(pattern, path)),
  );
  const files = Object.entries(trace.files).map(([path, text]) => ({ path, text }));
  return [
    ...someOf(versions).map((entries) => contentOnDisk(pattern, entries)),
    contentOfFiles(pattern, files),
  ].filter((content) => content !== undefined);
}

/** These say less about a value, the later the less. Damage must not cost a board its view. */
const PLAIN_VIEWS: ViewName[] = ['json', 'bytes', 'text'];

export function viewOfContents(contents: Content[]): ViewName {
  const views = contents.map(viewThatSuits);
  const special = views.find((view) => !PLAIN_VIEWS.includes(view));
  if (special) return special;
  if (contents.some(({ several }) => several)) return 'folder';
  return PLAIN_VIEWS.find((view) => views.includes(view)) ?? 'text';
}

/** A temporary folder's random name says nothing. */
export function titleOfPath(path: string): string {
  return path.startsWith('../') ? path.slice(path.lastIndexOf('/') + 1) : path;
}
