// Reads the variables of the wanted frames at each step of a page, while a process is run again.

import type { CaptureRequest } from '../../machine/runtime.ts';
import { Heap } from './heap.ts';
import { leavesScope, readVariables, variablesAt, type Variables } from './variables.ts';
import type { Placed } from '../record/layout.ts';
import { FRAMES_IN_VIEW, HEAP_LIMITS } from '../../trace/page-request.ts';
import { EngineError } from '../../trace/problem.ts';
import type { Getter, ModuleInfo } from '../program.ts';
import type { Bindings, Changes, Page } from '../../trace/values.ts';

/** The probes know a wanted frame by the complement of its index, which is negative. */
export interface Capture {
  /** The id of the next wanted frame to start. */
  nextWanted: number;
  /** By index: the site of its module that the frame has reached. */
  reached: Int32Array;
  enter(caller: number, placed: Placed): number;
  scope(frame: number, scope: number, getters: Getter[]): void;
  leave(frame: number): void;
  /** Returns the next step that it must hear of. */
  step(step: number, site: number, frame: number): number;
  /** The process takes none of the `count` steps from this one on. */
  rest(step: number, count: number): void;
  page(): Omit<Page, 'disk'>;
}

interface Frame {
  index: number;
  caller?: Frame;
  module: ModuleInfo;
  base: number;
  isWatched: boolean;
  hasEnded: boolean;
  /** By scope. */
  getters: Getter[][];
  /** Those in scope when it was last read, and the site that it had reached then. */
  variables?: Variables;
  variablesAt: number;
  history: Changes<Bindings>;
  readAt: number;
}

/** A page that has cost this much work ends early, unless it is short. */
const PAGE_BUDGET = 16_000_000;

export function createCapture({ from, to, sites, ...request }: CaptureRequest): Capture {
  const watched = new Set(request.watched);
  const ids = [...new Set([...request.frames, ...watched])].sort((a, b) => a - b);
  const reached = new Int32Array(ids.length).fill(-1);
  const frames: Frame[] = [];
  /** Of the calls of a watched function, the one that was last active. */
  const inView = new Map<string, Frame>();
  const heap = new Heap(request.firstObject);
  /** Those that have ended since the last step that was read. */
  const ended: Frame[] = [];
  let last = from - 1;
  let isFull = false;
  let mismatchAt: number | undefined;

  function noteActive(frame: Frame): void {
    const site = frame.module.sites[reached[frame.index]];
    if (!frame.isWatched || !site) return;
    // All module bodies share one place, so that the entry's, which runs last, is what stays.
    const { fn } = site;
    inView.set(`${fn && frame.base} ${fn}`, frame);
  }

  function read(frame: Frame, step: number): void {
    if (frame.readAt === step) return;
    frame.readAt = step;
    const site = reached[frame.index];
    if (!frame.variables || frame.variablesAt !== site) {
      // A block's last statement has run by now, so its variables are read once more.
      if (leavesScope(frame.module, frame.variablesAt, site)) {
        const left = variablesAt(frame.module, frame.getters, frame.variablesAt, true);
        heap.bind(frame.history, ...readVariables(left));
      }
      frame.variables = variablesAt(frame.module, frame.getters, site, frame.hasEnded);
      frame.variablesAt = site;
    }
    heap.bind(frame.history, ...readVariables(frame.variables));
  }

  function readStep(step: number, running?: Frame): void {
    heap.begin(step);
    if (step === from) frames.forEach(noteActive);
    if (running) noteActive(running);
    for (const frame of [...inView.values(), ...ended.splice(0)]) read(frame, step);
    let frame = running;
    for (let depth = 0; frame && depth < FRAMES_IN_VIEW; depth++, frame = frame.caller) {
      read(frame, step);
    }
    // Better no values than old ones.
    if (frame && frame.readAt !== step) heap.bind(frame.history, [], []);
    if (step === from) for (const other of frames) if (other.isWatched) read(other, step);
    heap.end();
    last = step;
    isFull = step >= to || (heap.spent > PAGE_BUDGET && step - from >= HEAP_LIMITS.shortestPage);
  }

  const capture: Capture = {
    nextWanted: ids[0] ?? 0,
    reached,
    enter(caller, { module, base }) {
      const index = frames.length;
      frames.push({
        index,
        caller: caller < 0 ? frames[~caller] : undefined,
        module,
        base,
        isWatched: watched.has(ids[index]),
        hasEnded: false,
        getters: [],
        variables: undefined,
        variablesAt: -1,
        history: { at: [], values: [] },
        readAt: -1,
      });
      capture.nextWanted = ids[index + 1] ?? 0;
      return ~index;
    },
    scope(frame, scope, getters) {
      frames[~frame].getters[scope] = getters;
      frames[~frame].variables = undefined;
    },
    leave(frame) {
      frames[~frame].hasEnded = true;
      frames[~frame].variables = undefined;
      if (last < from || isFull) return;
      noteActive(frames[~frame]);
      ended.push(frames[~frame]);
    },
    step(step, site, frame) {
      if (isFull) return Infinity;
      if (step < from) return from;
      // The step after the run's last is one that a limit cut off.
      if (step - from < sites.length && sites[step - from] !== site) {
        mismatchAt = step;
        isFull = true;
        return Infinity;
      }
      const running = frame < 0 ? frames[~frame] : undefined;
      if (running) reached[running.index] = site - running.base;
      readStep(step, running);
      return step + 1;
    },
    rest(step, count) {
      if (isFull || step + count <= from) return;
      readStep(Math.max(step, from));
      last = Math.min(to, step + count - 1);
    },
    page() {
      if (mismatchAt !== undefined) {
        const message = `The program took another path at step ${mismatchAt} when it ran again, so its values cannot be shown.`;
        throw new EngineError('mismatch', message);
      }
      const histories = frames.map(({ index, history }) => [ids[index], history] as const);
      return { from, to: last, objects: heap.objects, frames: new Map(histories) };
    },
  };
  return capture;
}
