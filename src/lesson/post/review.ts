// Tells a post's author of a `focus` or a `watch` that fits none of its runs.

import type { Engine } from '../../trace/engine.ts';
import type { Trace } from '../../trace/trace.ts';
import type { Lesson } from '../built.ts';
import { focusComplaint, watchComplaint, type Complaint } from '../panels/review.ts';

/** A name may be for another scenario, or for what a fault forestalls, so one run cannot tell. */
export async function reviewOf(
  { scenarios }: Lesson,
  engine: Pick<Engine, 'record'>,
): Promise<Complaint | undefined> {
  const [{ focus, inferPanels }] = scenarios;
  let doubts = [
    ...(focus ? [(trace: Trace) => focusComplaint(focus, trace)] : []),
    ...(inferPanels?.only ?? []).map((name) => (trace: Trace) => watchComplaint(name, trace)),
  ];
  const specs = scenarios.flatMap(({ spec }) => (spec.plan ? [spec, { ...spec, plan: '' }] : spec));
  let first: Trace | undefined;
  for (const spec of specs) {
    if (doubts.length === 0) break;
    const { trace } = await engine.record(spec, []);
    first ??= trace;
    doubts = doubts.filter((complaintOf) => complaintOf(trace));
  }
  return doubts[0]?.(first!);
}
