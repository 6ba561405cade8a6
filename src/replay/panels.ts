// What each panel holds at a cursor.

import type { FunctionInfo, Site } from '../trace/trace.ts';
import type { DiskEntry, Page, Value } from '../trace/values.ts';
import { parseData, sameBytes, sameData } from './data.ts';
import { covers } from './covers.ts';
import { valueAt } from './history.ts';
import { lastValues } from './last-values.ts';
import { cursorAt, functionOf, latestStop, processOf, siteOf } from './route.ts';
import type { Cursor, Route } from './route.ts';
import { isBytes, lookUp, objectOf, refOf, toData, type Variable } from './values.ts';
import { variablesInView } from './variables-in-view.ts';

export type VariableBinding = { variable: string | string[]; in?: string };
export type Binding = VariableBinding | { path: string };

export interface Content {
  /** JSON data. For a folder or a pattern, each file's data by its path. */
  data: unknown;
  /** A file's own text, or that of several under their names. */
  text?: string;
  /** Equal for two variables that hold one object. */
  ref?: number;
  /** The variable has left its scope, and this is its last value. */
  isOutOfScope?: boolean;
  /** Set when the data is that of several files. */
  several?: true;
  /** What a power cut could lose: its bytes, or else only its name. */
  atRisk?: 'data' | 'name';
  /** The files, folders and links that a path covers. */
  entries?: DiskEntry[];
  /** What a variable holds, if that is a buffer. */
  buffer?: { values: Value[]; omitted: number };
}

export interface PanelState {
  now?: Content;
  /**
   * What changes are marked against: a variable's first value, or the file as this call found it.
   * If it found none, the file before the line that last changed it.
   */
  before?: Content;
}

export function contentOfFiles(
  pattern: string,
  files: Pick<DiskEntry, 'path' | 'text'>[],
): Content | undefined {
  const found = files.filter(({ path }) => covers(pattern, path));
  if (found.length === 0) return undefined;
  const [{ path, text }] = found;
  if (path === pattern || (found.length === 1 && pattern.includes('*'))) {
    return { data: parseData(text), text };
  }
  const data = found.map((file) => [file.path, parseData(file.text) ?? file.text]);
  const listing = found.map(({ path, text }) => {
    const name = path.replace(`${pattern}/`, '');
    return text === '' ? `${name}\n` : `${name}:\n${text.trimEnd().replace(/^/gm, '  ')}\n`;
  });
  return { data: Object.fromEntries(data), text: listing.join(''), several: true };
}

/** Parsing a large file at every step would take longer than a frame. */
const contents = new WeakMap<DiskEntry[], Map<string, Content | undefined>>();

export function contentOnDisk(pattern: string, disk: DiskEntry[] = []): Content | undefined {
  const known = contents.get(disk) ?? new Map<string, Content | undefined>();
  contents.set(disk, known);
  if (!known.has(pattern)) known.set(pattern, readDisk(pattern, disk));
  return known.get(pattern);
}

/** An empty folder and a link hold no file, but they are there. */
function contentOfOthers(entries: DiskEntry[]): Content | undefined {
  const names = entries.map(
    ({ path, kind, text }) => path + (kind === 'link' ? ` → ${text}` : '/'),
  );
  return names.length > 0 ? { data: {}, text: names.join('\n'), several: true } : undefined;
}

function readDisk(pattern: string, disk: DiskEntry[]): Content | undefined {
  const entries = disk.filter(({ path }) => covers(pattern, path));
  const files = entries.filter(({ kind }) => kind === 'file');
  const found = contentOfFiles(pattern, files) ?? contentOfOthers(entries);
  const content = found && { ...found, entries };
  if (!content || files.every((file) => file.nameDurable && file.dataDurable)) return content;
  return { ...content, atRisk: files.every((file) => file.dataDurable) ? 'name' : 'data' };
}

export function sameContent(a?: Content, b?: Content): boolean {
  if (a === b || !a || !b) return a === b;
  // Bytes that are not UTF-8 can differ and still read as the same text.
  const hasSameBytes = (a.entries ?? []).every(({ bytes }, at) =>
    sameBytes(bytes, b.entries?.[at]?.bytes),
  );
  return a.text === b.text && hasSameBytes && sameData(a.data, b.data);
}

/** What a panel's `in` calls a function: its name or, for the top of a file, that file. */
export function scopeName({ name, file, isModule }: FunctionInfo): string {
  return isModule ? file : name;
}

/** The process's latest call of that function, or of the focus. */
function frameOf(route: Route, cursor: Cursor, name?: string): number | undefined {
  const { trace } = route;
  if (name === undefined) {
    const stop = latestStop(route, cursor.process, cursor.step);
    return stop === undefined ? undefined : trace.steps.frame[stop];
  }
  for (let step = Math.min(cursor.step, route.final - 1); step >= 0; step--) {
    if (scopeName(functionOf(trace, siteOf(trace, step))) !== name) continue;
    if (processOf(trace, step) === cursor.process) return trace.steps.frame[step];
  }
  return undefined;
}

/** What a panel names, in whichever call has it. */
export function variablesOfPanel(
  route: Route,
  page: Page,
  cursor: Cursor,
  binding: VariableBinding,
): Variable[] {
  const home = frameOf(route, cursor, binding.in);
  const heap = { page, step: cursor.step };
  const found = variablesInView(route.trace, heap, cursor.process, home, [binding.variable].flat());
  return found.length > 0 ? found : lastValuesOfPanel({ route, page, cursor }, binding, home);
}

/** If the panel's own call makes such a variable, one of that name in another call is not meant. */
function lastValuesOfPanel(
  { route, page, cursor }: { route: Route; page: Page; cursor: Cursor },
  binding: VariableBinding,
  home: number | undefined,
): Variable[] {
  const { process } = route.trace.steps.frames;
  const isWanted =
    binding.in !== undefined || siteThatMakes(route, cursor, binding)
      ? (frame: number) => frame === home
      : (frame: number) => process[frame] === cursor.process;
  return lastValues({ page, step: cursor.step }, [binding.variable].flat(), isWanted);
}

export function contentOfVariable(
  page: Page,
  step: number,
  variable?: Variable,
): Content | undefined {
  const content = contentOfValue(page, step, variable?.value);
  return content && variable?.isOutOfScope ? { ...content, isOutOfScope: true } : content;
}

function contentOfValue(page: Page, step: number, value: Value): Content | undefined {
  if (value === undefined) return undefined;
  const heap = { page, step };
  const object = objectOf(heap, value);
  return {
    data: toData(heap, value),
    ref: refOf(value),
    ...(isBytes(object) && { buffer: object }),
  };
}

function stopOfLastChange(route: Route, cursor: Cursor, pattern: string): number | undefined {
  const change = route.trace.moves.findLast(
    ({ changed }, index) => index < cursor.moves && changed.some((path) => covers(pattern, path)),
  );
  return change && latestStop(route, change.process, change.step - 1);
}

export function panelState(route: Route, page: Page, cursor: Cursor, binding: Binding): PanelState {
  const frame = frameOf(route, cursor, 'in' in binding ? binding.in : undefined);
  const called = frame === undefined ? route.start : route.trace.steps.frame.indexOf(frame);
  const inPage = called >= page.from;
  if ('path' in binding) {
    const now = contentOnDisk(binding.path, valueAt(page.disk, cursor.moves));
    if (!inPage) return { now, before: now };
    const at = (step: number): Content | undefined =>
      contentOnDisk(binding.path, valueAt(page.disk, cursorAt(route, step).moves));
    return {
      now,
      before: at(called) ?? at(stopOfLastChange(route, cursor, binding.path) ?? called),
    };
  }
  if (frame === undefined) return {};
  const path = `${binding.variable}`.split('.');
  const at = (step: number): Content | undefined =>
    contentOfValue(page, step, lookUp({ page, step }, frame, path)?.value);
  const now =
    at(cursor.step) ??
    contentOfVariable(
      page,
      cursor.step,
      lastValuesOfPanel({ route, page, cursor }, binding, frame)[0],
    );
  if (!now || !inPage) return { now, before: now };
  const first = page.frames.get(frame)?.at.find((step) => at(step));
  return { now, before: first === undefined ? now : at(first) };
}

/** The first statement that gives the panel's variable a value, in the function where it is sought. */
export function siteThatMakes(route: Route, cursor: Cursor, binding: Binding): Site | undefined {
  if ('path' in binding) return undefined;
  const { steps } = route.trace;
  const frame = frameOf(route, cursor, binding.in);
  if (frame === undefined) return undefined;
  const { fn } = siteOf(route.trace, steps.frame.indexOf(frame));
  const names = [binding.variable].flat().map((variable) => variable.split('.')[0]);
  const makes = ({ writes }: Site): boolean =>
    writes.some((path) => names.includes(path.join('.')));
  return steps.sites.find((site) => site.fn === fn && makes(site));
}
