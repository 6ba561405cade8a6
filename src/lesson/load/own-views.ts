// The modules that a lesson names as views, and what is published of them.

import { createHash } from 'node:crypto';
import { dirname, resolve } from 'node:path';
import { transform, type Transform } from 'sucrase';
import type { View } from '../../trace/drawing.ts';
import { CourseError, failOn, quote, type Blame, type Field } from '../mistakes.ts';
import { isOwnView } from '../panel-schema.ts';
import type { LessonFile } from '../schema.ts';
import { compileFiles } from './compile-files.ts';
import type { Reader } from './reader.ts';
import { runnablesOf } from './runnables.ts';

export interface OwnView {
  file: string;
  /** Its name in the lesson's folder of the site. It changes with the code, so no cache is stale. */
  name: string;
  /** One ES module, with all that the view imports in it. */
  code: string;
}

function compiled(source: string, ...transforms: Transform[]): string {
  return transform(source, { transforms, disableESTransforms: true }).code;
}

/** Each module as a function, and by specifier the index of each module that it imports. */
function modulesOf(entry: string, reader: Reader): string[] {
  const files = [entry];
  const modules: string[] = [];
  // The list grows while it is walked.
  for (const file of files) {
    const body = compiled(reader.source(file)!, 'typescript', 'imports');
    const links: Record<string, number> = {};
    // Sucrase writes each import that is not of a type in this one form.
    for (const [, specifier] of body.matchAll(/(?<![\w.])require\('([^']+)'\)/g)) {
      const imported = resolve(dirname(file), specifier);
      if (!specifier.startsWith('.') || !isOwnView(imported) || !reader.bytes(imported)) {
        const message = `A view can import types, and files of yours such as "./pages.ts". This imports ${quote(specifier)}.`;
        throw new CourseError([{ file, message }]);
      }
      if (!files.includes(imported)) files.push(imported);
      links[specifier] = files.indexOf(imported);
    }
    modules.push(`[${JSON.stringify(links)}, function (exports, require) {${body}\n}]`);
  }
  return modules;
}

function loadView(file: string, reader: Reader): OwnView {
  // This reports a syntax error with its line.
  compileFiles([file], reader);
  const code = `const modules = [${modulesOf(file, reader).join(',\n')}];
const loaded = [];
function load(index) {
  const [links, run] = modules[index];
  if (!loaded[index]) run((loaded[index] = {}), (specifier) => load(links[specifier]));
  return loaded[index];
}
export default load(0).default;
`;
  const hash = createHash('sha256').update(code).digest('hex').slice(0, 10);
  const view = { file, name: `view-${hash}.js`, code };
  evaluateView(view);
  return view;
}

export function evaluateView({ file, code }: OwnView): View {
  const exports: { default?: unknown } = {};
  try {
    new Function('exports', compiled(code, 'imports'))(exports);
  } catch (thrown) {
    throw new CourseError([{ file, message: (thrown as Error).message }]);
  }
  if (typeof exports.default === 'function') return exports.default as View;
  throw new CourseError([{ file, message: 'A view must export a function as its default.' }]);
}

/** By the name that lesson.json gives them. */
export function loadViews(
  folder: string,
  written: LessonFile,
  reader: Reader,
  blame: Blame,
): Map<string, OwnView> {
  const owners = [{ panels: written.panels, field: [] as Field }, ...runnablesOf(written)];
  const views = new Map<string, OwnView>();
  for (const { panels, field } of owners) {
    for (const [index, { view }] of (Array.isArray(panels) ? panels : []).entries()) {
      if (!isOwnView(view) || views.has(view)) continue;
      const file = resolve(folder, view.replaceAll('\\', '/'));
      const message = `There is no file ${quote(view)}. Give its path from the lesson's folder.`;
      if (!reader.bytes(file)) failOn([blame([...field, 'panels', index, 'view'], message)]);
      views.set(view, loadView(file, reader));
    }
  }
  return views;
}
