// Finding variables by name in whichever call has them, for a panel that outlasts any one call.

import type { Trace } from '../trace/trace.ts';
import { functionOf, processOf, siteOf } from './route.ts';
import { lookUp, type Heap, type Variable } from './values.ts';

/** A deep recursion has the same names in every call. */
const MOST_CALLS = 16;

const entryFrames = new WeakMap<Trace, number[]>();

/** The frame of the body of the process's entry file, or 0. */
function entryFrameOf(trace: Trace, process: number): number {
  const known = entryFrames.get(trace) ?? [];
  entryFrames.set(trace, known);
  const isEntry = (_: number, step: number): boolean => {
    const { isModule, file } = functionOf(trace, siteOf(trace, step));
    return isModule && file === trace.processes[process].file && processOf(trace, step) === process;
  };
  return (known[process] ??= trace.steps.frame.find(isEntry) ?? 0);
}

/** The calls in progress at a step, innermost first. None if the step is another process's. */
export function callsAt(trace: Trace, step: number, process: number): number[] {
  const { frame, frames } = trace.steps;
  const calls: number[] = [];
  if (step >= frame.length || processOf(trace, step) !== process) return calls;
  for (let id = frame[step]; id !== 0 && calls.length < MOST_CALLS; id = frames.caller[id]) {
    calls.push(id);
  }
  return calls;
}

/** Each name is sought in `home`, then in the calls in progress, then in the entry file. */
export function variablesInView(
  trace: Trace,
  heap: Heap,
  process: number,
  home: number | undefined,
  names: string[],
): Variable[] {
  const frames = [home ?? 0, ...callsAt(trace, heap.step, process), entryFrameOf(trace, process)];
  return names.flatMap((name) => {
    for (const frame of frames) {
      const found = lookUp(heap, frame, name.split('.'));
      if (found?.value !== undefined) return { name, value: found.value };
    }
    return [];
  });
}
