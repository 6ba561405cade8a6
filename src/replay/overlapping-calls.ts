// Finds the async calls that are under way at the same time in one process.

import type { Steps, Trace } from '../trace/trace.ts';

/** Who started what. Frames are numbered as they start, so a parent comes before its children. */
export interface CallTree {
  /** By frame: its caller or, for a callback, the frame that made the call which it answers. */
  parent: Uint32Array;
  /** By frame: its first step, or -1. */
  first: Int32Array;
  /** By frame: the step by which it has ended, and so has all that it started. */
  end: Uint32Array;
  /** By move: the frame that made the call. */
  caller: Uint32Array;
}

export function callTreeOf({ steps: { frame, frames }, moves }: Trace): CallTree {
  const parent = frames.caller.slice();
  const first = new Int32Array(parent.length).fill(-1);
  const end = new Uint32Array(parent.length);
  const caller = new Uint32Array(moves.length);
  moves.forEach(({ issued, step }, index) => {
    // With no step since the last reply, the same call goes on, as `writeFile` does after its open.
    const goesOn = moves[issued.moves - 1]?.step === issued.steps;
    caller[index] = goesOn ? caller[issued.moves - 1] : (frame[issued.steps - 1] ?? 0);
    end[caller[index]] = step;
  });
  for (let step = 0, made = 0; step < frame.length; step++) {
    while (moves[made]?.step <= step) made++;
    const id = frame[step];
    if (first[id] < 0) {
      first[id] = step;
      if (parent[id] === 0 && moves[made - 1]?.step === step) parent[id] = caller[made - 1];
    }
    end[id] = Math.max(end[id], step + 1);
  }
  for (let id = parent.length - 1; id > 0; id--)
    end[parent[id]] = Math.max(end[parent[id]], end[id]);
  return { parent, first, end, caller };
}

/** Do two different frames run a marked site? If not, the costly call tree need not be built. */
function runsInTwoFrames({ site, frame }: Steps, marked: Uint8Array): boolean {
  if (!marked.includes(1)) return false;
  for (let step = 0, first = 0; step < site.length; step++) {
    if (marked[site[step]] && frame[step] !== (first ||= frame[step])) return true;
  }
  return false;
}

/**
 * The frames of the outermost async calls that overlap another with the same async caller, in the
 * order in which they start. With a focus, only its calls count, and without one no package's
 * do. Where there are several processes, those race instead, and there are none.
 */
export function overlappingCalls(trace: Trace, focus?: string): number[] {
  const { functions, sites, site } = trace.steps;
  const counts = functions.map((fn) => fn.isAsync && (focus ? fn.name === focus : !fn.package));
  const isCounted = Uint8Array.from(sites, ({ fn }) => Number(counts[fn]));
  const processes = trace.processes.filter(({ role }) => role !== 'recover');
  if (processes.length > 1 || !runsInTwoFrames(trace.steps, isCounted)) return [];
  const { parent, first, end } = callTreeOf(trace);
  const isCall = (id: number): boolean => first[id] >= 0 && isCounted[site[first[id]]] === 1;

  const owner = new Uint32Array(parent.length);
  const overlaps = new Uint8Array(parent.length);
  /** By owner: of its calls so far, the one that ends last. */
  const longest = new Uint32Array(parent.length);
  for (let id = 1; id < parent.length; id++) {
    owner[id] = isCall(parent[id]) ? parent[id] : owner[parent[id]];
    if (!isCall(id)) continue;
    const other = longest[owner[id]];
    if (other && first[id] < end[other]) overlaps[id] = overlaps[other] = 1;
    if (!other || end[id] > end[other]) longest[owner[id]] = id;
  }

  const inside = new Uint8Array(parent.length);
  const found: number[] = [];
  for (let id = 1; id < parent.length; id++) {
    inside[id] = inside[parent[id]] | overlaps[parent[id]];
    if (overlaps[id] && !inside[id]) found.push(id);
  }
  return found;
}
