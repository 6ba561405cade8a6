// Chooses the panels that an author would: the files that a run keeps, and the objects that matter.

import { scopeName, type Content } from '../../replay/panels.ts';
import { siteOf, type Route } from '../../replay/route.ts';
import { isBytes, refOf } from '../../replay/values.ts';
import type { Trace } from '../../trace/trace.ts';
import type { Page, Value } from '../../trace/values.ts';
import type { Panel } from '../schema.ts';
import { contentsOfPath, titleOfPath, touchedPaths, viewOfContents } from './paths.ts';
import { callsIn, contentsOfVariable, isDistinctive, mirrors } from './variables.ts';
import { OBJECTS, watchedPanels } from './watch.ts';

/** More would be too narrow to read. */
const MOST_PANELS = 3;
const MOST_VARIABLES = 8;
const FILES = { en: 'Files', zh: '文件' };
const TEMPORARY = '../tmp';

/** `page` is the run's first. `watch` names what to show, in place of what the run suggests. */
export function inferPanels(route: Route, page: Page, watch?: string[]): Panel[] {
  if (watch) return watchedPanels(route, page, watch);
  const { files, folder } = pathsToShow(route.trace, page);
  const panelOf = (path: string): Panel => ({
    title: titleOfPath(path),
    view: viewOfContents(contentsOfPath(path, route.trace, page)),
    path,
  });
  const panelOfFolder = (path: string): Panel => ({ title: FILES, view: 'folder', path });

  for (const file of files.slice(0, MOST_PANELS).map(panelOf)) {
    const copies = copiesOf(file, route, page);
    if (copies.length === 0) continue;
    const others = folder
      ? [panelOfFolder(folder)]
      : files.map(panelOf).filter(({ title }) => title !== file.title);
    return [...copies, file, ...others].slice(0, MOST_PANELS);
  }

  const isAboutFiles = route.trace.moves.some(({ changed }) => changed.length > 0);
  const memory = panelsOfVariables(route, page, isAboutFiles).slice(0, 2);
  const room = MOST_PANELS - memory.length;
  const tree = folder ?? (files.length > room ? '.' : undefined);
  const paths = [...(tree ? [panelOfFolder(tree)] : []), ...files.slice(0, room).map(panelOf)];
  return [...memory, ...paths.slice(0, room)];
}

/** Each lasting file, and the folder in which names come and go, if they do. */
function pathsToShow(trace: Trace, page: Page): { files: string[]; folder?: string } {
  const isTemporary = (path: string): boolean => path.startsWith(`${TEMPORARY}/`);
  const isShown = (path: string): boolean => isTemporary(path) || !/^\.(\.(\/|$)|$)/.test(path);
  const touched = touchedPaths(trace).filter(isShown);
  const listed = page.disk.values.flat().filter(({ kind }) => kind === 'file');
  const allFiles = new Set([...listed.map(({ path }) => path), ...Object.keys(trace.files)]);
  const pathsIn = (...ops: string[]): Set<string | undefined> =>
    new Set(trace.moves.flatMap(({ op, path }) => (ops.includes(op) ? path : [])));
  const [renamed, removed, read] = [pathsIn('rename'), pathsIn('unlink', 'rm'), pathsIn('read')];
  const replaced = new Set(trace.moves.map(({ to }) => to));
  // What is in a temporary folder goes with it at the end, and was the program's subject all the same.
  const isKept = (path: string): boolean =>
    !removed.has(path) || (isTemporary(path) && (read.has(path) || replaced.has(path)));
  const files = touched.filter((path) => allFiles.has(path) && !renamed.has(path) && isKept(path));

  const changed = new Set(trace.moves.flatMap((move) => move.changed));
  const holdsShownFile = (path: string): boolean =>
    isTemporary(path) && files.some((file) => file.startsWith(`${path}/`));
  const others = touched.filter(
    (path) =>
      !files.includes(path) && !holdsShownFile(path) && (changed.has(path) || renamed.has(path)),
  );
  if (others.length === 0) return { files };
  return { files, folder: others.every(isTemporary) ? TEMPORARY : '.' };
}

/** The first two objects in the reader's way that the file is read into or written from. */
function copiesOf(file: Panel, route: Route, page: Page): Panel[] {
  if (!('path' in file) || ['text', 'bytes'].includes(file.view)) return [];
  const held = contentsOfPath(file.path, route.trace, page);
  const [frame, fn] = [...callsIn(route.trace, page)].find(([id]) => route.onRoute[id]) ?? [];
  if (!frame || !fn || !scopeName(fn)) return [];
  const shown: Content[] = [];
  const panels: Panel[] = [];
  for (const name of valuesByName(page, [frame]).keys()) {
    const contents = contentsOfVariable(name, [frame], page).filter(isDistinctive);
    const isSecondName = contents.every(({ ref }) => shown.some((other) => other.ref === ref));
    if (isSecondName || !mirrors(contents, held)) continue;
    shown.push(...contents);
    panels.push({ title: name, view: file.view, variable: name, in: scopeName(fn) });
  }
  return panels.slice(0, 2);
}

/** Every value that a variable of each name has, in those calls. */
function valuesByName(page: Page, frames: number[]): Map<string, Set<Value>> {
  const held = new Map<string, Set<Value>>();
  for (const frame of frames) {
    for (const { names, values } of page.frames.get(frame)?.values ?? []) {
      names.forEach((name, at) => held.set(name, (held.get(name) ?? new Set()).add(values[at])));
    }
  }
  return held;
}

/** The objects that change, and those that lead to one. */
function changingObjects({ objects }: Page): Set<number> {
  const holders = objects.map(() => new Set<number>());
  const changing = new Set<number>();
  objects.forEach(({ values: versions }, ref) => {
    const read = versions.filter(({ kind }) => kind !== 'other');
    if (read.length > 1) changing.add(ref);
    for (const { values } of read) for (const value of values) holders[refOf(value)!]?.add(ref);
  });
  for (const ref of changing) for (const holder of holders[ref]) changing.add(holder);
  return changing;
}

/** Beside files, counters and buffers are only a means, and would squeeze what matters. */
function panelsOfVariables(route: Route, page: Page, isAboutFiles: boolean): Panel[] {
  const held = valuesByName(page, [...page.frames.keys()]);
  const holdsBytes = (name: string): boolean =>
    [...(held.get(name) ?? [])].some((value) => page.objects[refOf(value)!]?.values.some(isBytes));
  const names = changingVariables(route, page, isAboutFiles);
  const variable = names.filter((name) => !holdsBytes(name)).slice(0, MOST_VARIABLES);
  const buffers = (isAboutFiles ? [] : names.filter(holdsBytes)).map((name): Panel => ({
    title: name,
    view: 'bytes',
    variable: name,
  }));
  return variable.length > 0
    ? [{ title: OBJECTS, view: 'objects', variable }, ...buffers]
    : buffers;
}

/** Those of the calls that the reader steps through come first. */
function changingVariables(route: Route, page: Page, objectsOnly: boolean): string[] {
  const changing = changingObjects(page);
  const leadsToChange = ([, values]: [string, Set<Value>]): boolean =>
    [...values].some((value) => changing.has(refOf(value)!));
  const onRoute = [...page.frames.keys()].filter((frame) => route.onRoute[frame]);
  const outer = onRoute.flatMap((frame) =>
    [...valuesByName(page, [frame])].filter(
      (variable) => leadsToChange(variable) || (!objectsOnly && isReassigned(variable[1])),
    ),
  );
  // A package's own variables mean nothing to someone who only calls it.
  const own = [...callsIn(route.trace, page)].flatMap(([frame, fn]) => (fn.package ? [] : frame));
  // `this` would only be a second name for what is shown already.
  const inner = [...valuesByName(page, own)]
    .filter(leadsToChange)
    .filter(([name]) => name !== 'this');
  const names = [...outer, ...inner].map(([name]) => name);
  return [...new Set([...names, ...(objectsOnly ? [] : writtenLater(route, page))])];
}

function isReassigned(values: Set<Value>): boolean {
  // Equal references need not be one object, once a page has been sent as text.
  const keyOf = (value: Value): unknown =>
    value instanceof Object ? JSON.stringify(value) : value;
  return new Set([...values].filter((value) => value !== undefined).map(keyOf)).size > 1;
}

/** A long run's first page ends early, so the lines after it have to tell what they assign. */
function writtenLater({ trace, stops, final }: Route, page: Page): string[] {
  const sites = new Map<number, number>();
  for (const step of stops) {
    if (step > page.to && step < final) sites.set(trace.steps.site[step], step);
  }
  return [...sites.values()].flatMap((step) => siteOf(trace, step).writes.map(([name]) => name));
}
