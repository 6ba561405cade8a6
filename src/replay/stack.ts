// The call stack at a step, and the values that its lines have produced.

import type { FunctionInfo, Trace } from '../trace/trace.ts';
import type { Page, Value } from '../trace/values.ts';
import { functionOf, siteOf } from './route.ts';
import { lookUp, type Heap, type Variable } from './values.ts';

export interface StackEntry {
  frame: number;
  fn: FunctionInfo;
  line: number;
}

/** What a line declared or assigned, as it was right after the line ran. */
export interface Written {
  line: number;
  name: string;
  value: Value;
  heap: Heap;
}

/** Innermost first. */
export function stackAt(trace: Trace, step: number): StackEntry[] {
  const { frames, sites } = trace.steps;
  const stack: StackEntry[] = [];
  let site = siteOf(trace, step);
  for (let frame = trace.steps.frame[step]; frame !== 0; frame = frames.caller[frame]) {
    stack.push({ frame, fn: functionOf(trace, site), line: site.line });
    site = sites[frames.callSite[frame]];
  }
  return stack;
}

/**
 * For the lines that the step's frame has finished: the latest first, and each line once. Inside a
 * loop, only the latest turn counts, and that is the lines met on the way up from the last one run.
 */
export function writtenBefore(trace: Trace, page: Page, step: number): Written[] {
  const frame = trace.steps.frame[step];
  const seen = new Set<number>();
  const written: Written[] = [];
  let after = step;
  let highest = Infinity;
  for (let earlier = step - 1; earlier >= page.from && after <= page.to; earlier--) {
    if (trace.steps.frame[earlier] !== frame) continue;
    const { line, writes } = siteOf(trace, earlier);
    highest = Math.min(highest, line);
    if (line === highest && writes.length > 0 && !seen.has(line)) {
      seen.add(line);
      const heap = { page, step: after };
      for (const path of writes) {
        const found = lookUp(heap, frame, path);
        if (found) written.push({ line, name: path.join('.'), value: found.value, heap });
      }
    }
    after = earlier;
  }
  return written;
}

export interface Call {
  fn: FunctionInfo;
  /** The parameters as the call began. Absent if that was before the page's first step. */
  given?: { heap: Heap; parameters: Variable[] };
}

export function callAt(trace: Trace, page: Page | undefined, step: number): Call {
  const frame = trace.steps.frame[step];
  const fn = functionOf(trace, siteOf(trace, step));
  const first = trace.steps.frame.indexOf(frame);
  if (!page || first < page.from || first > page.to) return { fn };
  const heap = { page, step: first };
  const parameters = fn.params.map(
    (name) => lookUp(heap, frame, [name]) ?? { name, value: undefined },
  );
  return { fn, given: { heap, parameters } };
}
