// The runs that a build records, so that a reader need not wait for an engine.

import { atStart, type Run } from '../figure/state/run.ts';
import { askedFor } from '../lesson/built.ts';
import { breakagesAt, breakMove } from '../replay/faults.ts';
import { firstFaultPoint } from '../replay/first-fault-point.ts';
import type { Packed } from '../trace/packed-data.ts';
import { packRecording } from '../trace/packed-recording.ts';

/** In characters of JSON. A larger run costs more to download than the engine that makes it. */
const LARGEST = 2_000_000;

/** Null if the reader's engine has to make it: it is too large, or lacks some of its values. */
export async function packIfFit({
  code,
  chosen,
  spec,
  route,
  firstPage: page,
  watch,
}: Run): Promise<Packed> {
  if (page.to < route.final) return null;
  const recording = await code.engine.record(...askedFor(chosen, spec.plan));
  const packed = packRecording({ ...recording, page, watch });
  return JSON.stringify(packed).length > LARGEST ? null : packed;
}

/** The plans of the faults that Break it offers at the start of a run. */
export function firstFaults(run: Run): string[] {
  const { route, trace, scenario } = run;
  if (scenario.manual) return [];
  const at = firstFaultPoint(route, atStart(run));
  const plans = breakagesAt(trace, at).map((breakage) => breakMove(trace, at, at, breakage).plan);
  return plans.filter((plan) => plan !== (run.spec.plan ?? ''));
}
