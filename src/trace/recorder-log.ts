// The growing arrays that hold a run's steps and frames.

import type { Steps } from './trace.ts';

const FIRST_SIZE = 4096;

/** By a large factor, since memory that is never written costs nothing and copying does. */
function grown<T extends Uint32Array | Uint16Array>(array: T): T {
  const larger = new (array.constructor as new (length: number) => T)(array.length * 4);
  larger.set(array);
  return larger;
}

/** A class, so that the probes always meet one shape and stay compiled from run to run. */
export class Log {
  count = 0;
  /** The step at which the probes must next take their slow path. */
  due = 0;
  /** The latest frame's id. */
  frameCount = 0;
  site: Uint32Array;
  frame: Uint32Array;
  caller: Uint32Array;
  callSite: Uint32Array;
  process: Uint16Array;
  readonly keep: boolean;

  constructor(keep: boolean) {
    const size = keep ? FIRST_SIZE : 0;
    this.keep = keep;
    this.site = new Uint32Array(size);
    this.frame = new Uint32Array(size);
    this.caller = new Uint32Array(size);
    this.callSite = new Uint32Array(size);
    this.process = new Uint16Array(size);
  }

  /** Makes room for the steps up to `due`. */
  reserve(): void {
    if (!this.keep || this.due <= this.site.length) return;
    this.site = grown(this.site);
    this.frame = grown(this.frame);
  }

  /** Returns the new frame's id. */
  addFrame(caller: number, callSite: number, process: number): number {
    const id = ++this.frameCount;
    if (!this.keep) return id;
    if (id === this.caller.length) this.#growFrames();
    this.caller[id] = caller;
    this.callSite[id] = callSite;
    this.process[id] = process;
    return id;
  }

  #growFrames(): void {
    this.caller = grown(this.caller);
    this.callSite = grown(this.callSite);
    this.process = grown(this.process);
  }

  trimmed(): Pick<Steps, 'site' | 'frame' | 'frames'> {
    const frames = this.frameCount + 1;
    return {
      site: this.site.slice(0, this.count),
      frame: this.frame.slice(0, this.count),
      frames: {
        caller: this.caller.slice(0, frames),
        callSite: this.callSite.slice(0, frames),
        process: this.process.slice(0, frames),
      },
    };
  }
}
