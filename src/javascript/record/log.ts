// The growing arrays that hold a process's steps and frames.

import { grown, trimmed } from '../../trace/arrays.ts';
import type { ProcessSteps } from '../../machine/runtime.ts';

const FIRST_SIZE = 4096;

/** A class, so that the probes always meet one shape and stay compiled from run to run. */
export class Log {
  count = 0;
  /** The step at which the probes must next take their slow path. */
  due = 0;
  /** How many of the steps were in packages, and how many statements there took none. */
  packageSteps = 0;
  silentSteps = 0;
  /** The latest frame's id. */
  frameCount = 0;
  site: Uint32Array;
  frame: Uint32Array;
  caller: Uint32Array;
  callSite: Uint32Array;
  readonly keep: boolean;

  constructor(keep: boolean) {
    const size = keep ? FIRST_SIZE : 0;
    this.keep = keep;
    this.site = new Uint32Array(size);
    this.frame = new Uint32Array(size);
    this.caller = new Uint32Array(size);
    this.callSite = new Uint32Array(size);
  }

  /** Makes room for the steps up to `due`. */
  reserve(): void {
    if (!this.keep || this.due <= this.site.length) return;
    this.site = grown(this.site);
    this.frame = grown(this.frame);
  }

  /** Returns the new frame's id. */
  addFrame(caller: number, callSite: number): number {
    const id = ++this.frameCount;
    if (!this.keep) return id;
    if (id === this.caller.length) this.#growFrames();
    this.caller[id] = caller;
    this.callSite[id] = callSite;
    return id;
  }

  #growFrames(): void {
    this.caller = grown(this.caller);
    this.callSite = grown(this.callSite);
  }

  trimmed(): ProcessSteps {
    const frames = this.frameCount + 1;
    return {
      site: trimmed(this.site, this.count),
      frame: trimmed(this.frame, this.count),
      caller: trimmed(this.caller, frames),
      callSite: trimmed(this.callSite, frames),
    };
  }
}
