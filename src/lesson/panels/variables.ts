// The variables of a run: which function has each, and what it holds in the run's course.

import { isRecord, sameData } from '../../replay/data.ts';
import { contentOfVariable, type Content } from '../../replay/panels.ts';
import { functionOf, siteOf } from '../../replay/route.ts';
import { lookUp, refOf } from '../../replay/values.ts';
import type { FunctionInfo, Trace } from '../../trace/trace.ts';
import type { Page } from '../../trace/values.ts';
import { someOf } from './paths.ts';

/** The names that each of the program's own functions declares or assigns. */
export function namesByFunction({ steps }: Trace): Map<FunctionInfo, Set<string>> {
  const own = steps.functions.filter((fn) => !fn.package);
  const names = new Map(own.map((fn) => [fn, new Set(fn.params)]));
  for (const { fn, writes } of steps.sites) {
    const owner = steps.functions[fn];
    for (const [name] of writes) {
      if (name === 'this' || !owner.outer.includes(name)) names.get(owner)?.add(name);
    }
  }
  return names;
}

/** The function of each call that takes a step in the page. */
export function callsIn(trace: Trace, { from, to }: Page): Map<number, FunctionInfo> {
  const frames = [...trace.steps.frame.subarray(from, to + 1)];
  return new Map(frames.map((frame, at) => [frame, functionOf(trace, siteOf(trace, from + at))]));
}

/** What a variable, or a field such as `board.tasks`, holds in those calls. */
export function contentsOfVariable(name: string, frames: number[], page: Page): Content[] {
  const moments = frames.flatMap((frame) =>
    [...(page.frames.get(frame)?.at ?? []), page.to].map((step) => ({ frame, step })),
  );
  const held = moments
    .map(({ frame, step }) => ({ step, found: lookUp({ page, step }, frame, name.split('.')) }))
    .filter(({ found }) => found?.value !== undefined);
  return someOf(held).map(({ step, found }) => contentOfVariable(page, step, found)!);
}

/** Every object that they ever lead to. */
export function reachOf(contents: Content[], { objects }: Page): Set<number> {
  const reached = new Set(contents.flatMap(({ ref }) => ref ?? []));
  for (const ref of reached) {
    for (const { values } of objects[ref]?.values ?? []) {
      for (const inner of values.map(refOf)) if (inner !== undefined) reached.add(inner);
    }
  }
  return reached;
}

/** Two numbers or two empty lists can be equal by chance. */
export function isDistinctive({ data }: Content): boolean {
  return data instanceof Object && Object.keys(data).length > 0;
}

function haveSameFields(a: unknown, b: unknown): boolean {
  return isRecord(a) && isRecord(b) && sameData(Object.keys(a).sort(), Object.keys(b).sort());
}

/** Is the variable what the file is read into, or written from, even if that write never came? */
export function mirrors(variable: Content[], file: Content[]): boolean {
  return variable.some(({ data }) =>
    file.some(
      (held) => data === held.text || sameData(data, held.data) || haveSameFields(data, held.data),
    ),
  );
}
