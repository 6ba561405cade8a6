// The panels that `watch` asks for: one for each name, in the view that fits what it holds.

import { covers } from '../../replay/covers.ts';
import { sameData } from '../../replay/data.ts';
import { scopeName, type Content } from '../../replay/panels.ts';
import { functionOf, siteOf, type Route } from '../../replay/route.ts';
import type { FunctionInfo, Trace } from '../../trace/trace.ts';
import type { Page } from '../../trace/values.ts';
import { VIEW_NAMES, viewOf, viewThatSuits } from '../../views/registry.ts';
import { itemOf, type Item } from '../post/items.ts';
import type { Panel } from '../schema.ts';
import { contentsOfPath, narrowed, pathsOf, patternOf, titleOfPath } from './paths.ts';
import { viewOfContents } from './paths.ts';
import { callsIn, contentsOfVariable, isDistinctive, mirrors } from './variables.ts';
import { namesByFunction, reachOf } from './variables.ts';

const MOST_PANELS = 4;
export const OBJECTS = { en: 'Objects', zh: '对象' };

/** Where there is a variable `config` and no such file yet, `config.json` still means the file. */
const FILE_NAME = /[/*]|\.(json|jsonl|txt|csv|ya?ml|toml|ini|tmp|bak|db|bin|dat)$/;

interface Watched extends Item {
  contents: Content[];
  /** Set for a path. */
  path?: string;
  /** For a variable: the function that has it. */
  owner?: FunctionInfo;
}

export function isPathOf(trace: Trace, name: string): boolean {
  return pathsOf(trace).some((path) => covers(patternOf(name), path));
}

export function viewsFor(isPath: boolean): string[] {
  return VIEW_NAMES.filter((view) => viewOf({ view }).shows.includes(isPath ? 'path' : 'variable'));
}

/** The functions that have a variable which the name could mean. */
export function ownersOf(trace: Trace, name: string): FunctionInfo[] {
  if (FILE_NAME.test(name)) return [];
  const [root] = name.split('.');
  return [...namesByFunction(trace)].flatMap(([fn, names]) => (names.has(root) ? fn : []));
}

function seek({ trace, start, final }: Route, page: Page, items: Item[]): Watched[] {
  const calls = [...callsIn(trace, page)];
  const owners = items.map(({ name }) => (isPathOf(trace, name) ? [] : ownersOf(trace, name)));
  const opening = start < final && functionOf(trace, siteOf(trace, start));
  // The function that the reader steps through, or else the one that has most of the names.
  const claim = (fn: FunctionInfo): number =>
    fn === opening && !fn.isModule
      ? items.length + 1
      : owners.filter((all) => all.includes(fn)).length + Number(fn.isModule) / 2;
  return items.map((item, index) => {
    const [owner] = owners[index].toSorted((a, b) => claim(b) - claim(a));
    if (!owner) {
      const path = narrowed(patternOf(item.name), trace);
      return { ...item, path, contents: contentsOfPath(path, trace, page) };
    }
    const frames = calls.flatMap(([frame, fn]) => (fn === owner ? frame : []));
    return { ...item, owner, contents: contentsOfVariable(item.name, frames, page) };
  });
}

function shareObjects(one: Watched, other: Watched, page: Page): boolean {
  const reached = reachOf(one.contents, page);
  return [...reachOf(other.contents, page)].some((ref) => reached.has(ref));
}

/** A value that travels between panels is drawn alike in each, so that an arrow can join them. */
function viewOfVariable(one: Watched, all: Watched[], page: Page): string | undefined {
  // Only these two views find a variable of a function that has no name.
  const canBeNamed = scopeName(one.owner!) !== '';
  const suited = one.contents.map(viewThatSuits).find((view) => !['json', 'text'].includes(view));
  if (suited === 'bytes' || (suited && canBeNamed)) return suited;
  if (!canBeNamed) return 'objects';
  if (one.contents.length === 0) return undefined;
  const file = all.find(({ path, contents }) => path && mirrors(one.contents, contents));
  const viewOfFile = file && (file.detail ?? viewOfContents(file.contents));
  if (viewOfFile === 'json' || viewOfFile === 'text') return viewOfFile;
  const isCopy = (other: Watched): boolean =>
    other !== one &&
    !shareObjects(one, other, page) &&
    one.contents.some(
      (a) => isDistinctive(a) && other.contents.some((b) => sameData(a.data, b.data)),
    );
  return all.some(isCopy) ? 'json' : 'objects';
}

/** What has no value in this run, as after a refusal, is drawn as its neighbours are. */
function viewsOf(all: Watched[], page: Page): string[] {
  const views = all.map((one) => {
    // A view that cannot show it is left out, and `watchComplaint` says so.
    if (one.detail && viewsFor(one.path !== undefined).includes(one.detail)) return one.detail;
    if (one.owner) return viewOfVariable(one, all, page);
    return one.contents.some(({ text, several }) => text !== '' || several)
      ? viewOfContents(one.contents)
      : undefined;
  });
  return all.map(({ owner }, index) => {
    const canLend = (view?: string): boolean =>
      view !== undefined && !viewOf({ view }).seek && viewsFor(!owner).includes(view);
    const lent = views.slice(0, index).findLast(canLend) ?? views.slice(index).find(canLend);
    return views[index] ?? lent ?? (owner ? 'objects' : 'text');
  });
}

/** Boxes and arrows can show that two names share an object only within one panel. */
function groupsOf(all: Watched[], views: string[], page: Page): Watched[][] {
  const isBoxes = (one: Watched): boolean => views[all.indexOf(one)] === 'objects';
  function group(belongTogether: (one: Watched, other: Watched) => boolean): Watched[][] {
    let groups = all.map((one) => [one]);
    for (const one of all.filter(isBoxes)) {
      const joins = (other: Watched): boolean =>
        other === one || (isBoxes(other) && belongTogether(one, other));
      const [first, ...rest] = groups.filter((members) => members.some(joins));
      first.push(...rest.flat());
      groups = groups.filter((members) => !rest.includes(members));
    }
    return groups;
  }
  // A name that is still empty, as `null` or late in a long run, may yet point into the others.
  const isEmpty = ({ contents, title }: Watched): boolean =>
    !title && contents.every(({ data }) => data === null);
  const apart = group((one, other) => isEmpty(one) || shareObjects(one, other, page));
  return apart.length > MOST_PANELS ? group(() => true) : apart;
}

export function watchedPanels(route: Route, page: Page, watch: string[]): Panel[] {
  const all = seek(route, page, watch.map(itemOf));
  const views = viewsOf(all, page);
  return groupsOf(all, views, page).map((members): Panel => {
    const [{ name, path, owner }] = members;
    const view = views[all.indexOf(members[0])];
    const title = members.find((one) => one.title)?.title;
    if (path) return { title: title ?? titleOfPath(path), view, path };
    if (members.length > 1) {
      const variable = all.filter((one) => members.includes(one)).map((one) => one.name);
      return { title: title ?? OBJECTS, view, variable };
    }
    const scope = viewOf({ view }).seek ? undefined : scopeName(owner!);
    return { title: title ?? name, view, variable: name, in: scope };
  });
}
