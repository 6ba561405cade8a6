// The probes of one process: its call stack, and the path that every step takes.

import type { Capture } from '../capture/capture.ts';
import type { Placed } from './layout.ts';
import { LIMITS } from '../../trace/limits.ts';
import type { ModuleProbes } from '../program.ts';
import { delegating } from './delegate.ts';
import type { Log } from './log.ts';

export interface ProbeHooks {
  /** The slow path, taken before a step that is due and before any step once halted. */
  attend(site: number, frame: number): void;
  /** The same, now and then, for a statement of a package that takes no step. */
  attendSilent(site: number): void;
  tooDeep(): Error;
  made(error: unknown): void;
  /** An error is on its way out of the statement at this site. */
  passed(error: unknown, site: number, prefix?: string): void;
}

/** Above the id of any recorded frame. */
const FIRST_SILENT_FRAME = 2 ** 27;
/** How many steps of packages one process records, for a reader who goes into them. */
const RECORDED_PACKAGE_STEPS = 200_000;
/** How many statements of packages may pass unattended. */
const SILENT_STRIDE = 1024;

/** The frames that are running now. A suspended frame is not among them. */
export class Stack {
  halted = false;
  depth = 0;
  readonly frames = [0];
  /** The site that each has reached. */
  readonly reached = [0];
  /** The site at which each suspended frame waits. */
  readonly suspended = new Map<number, number>();
  /**
   * For each, the step of the program's own that it works for. The first is for code that runs with
   * no frame, such as a callback in a built-in module. They are kept only in a recording.
   */
  readonly owners = [-1];
  readonly #suspendedOwners = new Map<number, number>();
  readonly #keepsOwners: boolean;
  /** The site of the latest step. */
  latest = -1;
  moduleFrame = 0;
  /** The id of the latest frame that is not recorded. */
  silentFrame = FIRST_SILENT_FRAME;

  constructor(keepsOwners: boolean) {
    this.#keepsOwners = keepsOwners;
  }

  push(frame: number, site: number): void {
    this.frames[++this.depth] = frame;
    this.reached[this.depth] = site;
    if (this.#keepsOwners) this.owners[this.depth] = this.owners[this.depth - 1];
  }

  // A rejected await skips `resume`, and a generator may be closed at any yield, so these two are
  // safe to repeat.
  pause(frame: number): void {
    if (this.frames[this.depth] !== frame) return;
    if (this.#keepsOwners) this.#suspendedOwners.set(frame, this.owners[this.depth]);
    this.suspended.set(frame, this.reached[this.depth--]);
  }

  resume(frame: number): void {
    if (this.frames[this.depth] === frame) return;
    const site = this.suspended.get(frame);
    if (site === undefined) return;
    this.suspended.delete(frame);
    this.push(frame, site);
    if (!this.#keepsOwners) return;
    this.owners[this.depth] = this.#suspendedOwners.get(frame)!;
    this.#suspendedOwners.delete(frame);
  }
}

export function createProbes(
  stack: Stack,
  log: Log,
  capture: Capture | undefined,
  hooks: ProbeHooks,
  placed: Placed,
): ModuleProbes {
  const { base } = placed;
  const { frames, reached, owners } = stack;
  const isPackage = placed.module.package !== undefined;
  const mostRecorded = placed.module.isOpen ? RECORDED_PACKAGE_STEPS : 0;

  /** A package's steps are recorded only where a reader may go into it, and only so many. */
  function isSilent(): boolean {
    return isPackage && log.packageSteps >= mostRecorded;
  }

  function enter(): number {
    let { depth } = stack;
    // The module's body is not a call.
    if (depth >= LIMITS.depth && (depth > LIMITS.depth || frames[1] !== stack.moduleFrame)) {
      throw hooks.tooDeep();
    }
    if (isSilent()) {
      stack.push(++stack.silentFrame, base);
      return stack.silentFrame;
    }
    // A callback seems to be called by the code that called the package.
    while (frames[depth] > FIRST_SILENT_FRAME) depth--;
    let frame = log.addFrame(frames[depth], reached[depth]);
    if (frame === capture?.nextWanted) frame = capture.enter(frames[depth], placed);
    stack.push(frame, base);
    return frame;
  }

  function ownStep(local: number, frame: number): void {
    const site = base + local;
    if (log.count >= log.due) hooks.attend(site, frame);
    if (frame < 0) capture!.reached[~frame] = local;
    stack.latest = reached[stack.depth] = site;
    const index = log.count++;
    if (log.keep) {
      log.site[index] = site;
      log.frame[index] = frame;
      if (!isPackage) owners[stack.depth] = index;
    }
  }

  function packageStep(local: number, frame: number): void {
    // What it leaves to a promise's callback is for the same line.
    if (log.keep) owners[0] = owners[stack.depth];
    if (!isSilent()) {
      log.packageSteps++;
      return ownStep(local, frame);
    }
    if (++log.silentSteps % SILENT_STRIDE === 0 || stack.halted) hooks.attendSilent(base + local);
    stack.latest = reached[stack.depth] = base + local;
  }

  const step = isPackage ? packageStep : ownStep;

  function leave(frame: number): void {
    // If the engine's own stack overflowed, frames above this one may have failed to leave.
    while (stack.depth > 0 && frames[stack.depth--] !== frame);
    if (frame < 0) capture!.leave(frame);
  }

  return {
    enter,
    step,
    leave,
    begin: () => (stack.moduleFrame = enter()),
    wake(local, frame) {
      stack.resume(frame);
      step(local, frame);
    },
    finish(frame) {
      stack.resume(frame);
      leave(frame);
    },
    pause(frame, value) {
      stack.pause(frame);
      return value;
    },
    resume(frame, value) {
      stack.resume(frame);
      return value;
    },
    delegate: (frame, iterable, text) =>
      delegating(iterable, text, (call) => {
        stack.resume(frame);
        try {
          return call();
        } finally {
          stack.pause(frame);
        }
      }),
    thrown(frame, error) {
      stack.resume(frame);
      if (!stack.halted && stack.depth > 0)
        hooks.passed(error, reached[stack.depth], placed.module.prefix);
      return error;
    },
    made(error) {
      hooks.made(error);
      return error;
    },
    scope: (frame, scope, ...getters) => capture!.scope(frame, scope, getters),
  };
}
