// Each process records its own steps. This puts them into the order of the run.

import type { Steps } from '../trace/trace.ts';
import type { ProcessSteps } from './runtime.ts';
import type { Span } from './tracer.ts';

export interface Merged extends Pick<Steps, 'site' | 'frame' | 'frames'> {
  /** By process: what is added to the ids of its frames. One more entry holds the highest id. */
  offsets: number[];
}

/** `own` is by process, and `count` is how many steps the run took. */
export function mergeSteps(own: ProcessSteps[], spans: Span[], count: number): Merged {
  const offsets = [0];
  for (const { caller } of own) offsets.push(offsets.at(-1)! + caller.length - 1);
  const size = offsets.at(-1)! + 1;
  const process = new Uint16Array(size);
  if (own.length === 1) {
    const [{ site, frame, caller, callSite }] = own;
    const frames = { caller, callSite, process };
    return { site: site.subarray(0, count), frame: frame.subarray(0, count), frames, offsets };
  }

  const frames = { caller: new Uint32Array(size), callSite: new Uint32Array(size), process };
  own.forEach(({ caller, callSite }, index) => {
    const offset = offsets[index];
    const shifted = caller.map((id) => id && id + offset);
    frames.caller.set(shifted.subarray(1), offset + 1);
    frames.callSite.set(callSite.subarray(1), offset + 1);
    process.fill(index, offset + 1, offsets[index + 1] + 1);
  });

  const site = new Uint32Array(count);
  const frame = new Uint32Array(count);
  const taken = own.map(() => 0);
  spans.forEach(({ process, start }, index) => {
    for (let step = start; step < (spans[index + 1]?.start ?? count); step++) {
      site[step] = own[process].site[taken[process]];
      frame[step] = own[process].frame[taken[process]++] + offsets[process];
    }
  });
  return { site, frame, frames, offsets };
}
