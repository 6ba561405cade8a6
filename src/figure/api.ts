// What the figure needs from the page around it, and what it offers in return.

import type { Lesson } from '../lesson/built.ts';
import type { Engine } from '../trace/engine.ts';
import type { Language } from '../trace/words.ts';

export interface Breakpoint {
  /** A path or its ending. Default: the file of the focus function. */
  file?: string;
  line: number;
}

/** The text of each changed or added file by its path, and null for a removed one. */
export type Edits = Record<string, string | null>;

/** One of a lesson's operations, run on the reader's own files. */
export interface OwnRun {
  operation: string;
  args: string[];
  files: Record<string, Uint8Array<ArrayBuffer>>;
}

/** Where a figure stands. Attributes, links and prose all move it with one of these. */
export interface Place {
  /** Default: the lesson's first. */
  scenario?: string;
  /** In the challenge, a trial's id. Default: the first. */
  trial?: string;
  /** In place of the scenario. */
  own?: OwnRun;
  /** In place of the scenario's own plan. */
  plan?: string;
  /** Where `plan` is the reader's own work: the plan that they started from. */
  givenPlan?: string;
  /** A piece of a line's text: go to the first step on such a line. */
  at?: string;
  /** From 0, clamped. With `at`, the step on such a line that is nearest to this one. */
  step?: number;
  /** In place of those two: just before this call, which is named as in a plan. */
  call?: string;
  /** The names of what to keep in view and ring there. */
  show?: string[];
  /** Where in that step: just before a move, and with which process in view. */
  stop?: { move?: number; process: number; within?: number };
  /** Default: those that are set. */
  breakpoints?: Breakpoint[];
  /**
   * The code that a link brought, which is shown, and run only when the reader asks. An empty one
   * means the original. With neither this nor `ownEdits`, the code on screen stays.
   */
  edits?: Edits;
  /** The reader's saved edits, if they have any. */
  ownEdits?: true;
}

/** Runs code that nobody vouches for, cut off from the page and the network. */
export interface Sandbox {
  /** Ends the engine that it gave before, and whatever that was running. */
  engineFor(sources: Record<string, string>): Engine;
  close(): void;
}

export interface EditingOptions {
  openSandbox(): Promise<Sandbox>;
  /** Figures with the same key share their saved edits. */
  storageKey: string;
  /** Where the first release kept this figure's edits. */
  formerKey?: string;
  /** Whether that key was a figure's in this page, which its author has changed or removed since. */
  isAbandoned?(key: string): boolean;
}

export interface FigureOptions {
  lesson: Lesson;
  /** Given for a lesson that is in no course: it was made from code blocks in a page or a link. */
  origin?: 'page' | 'link';
  /** Runs the lesson's compiled program. */
  engine: Engine;
  editing: EditingOptions;
  /** The root of the built course, with a final slash. */
  course: URL;
  language: Language;
  theme: 'light' | 'dark' | 'auto';
  /** Shows one scenario, the picture, the code and the fewest buttons. */
  compact?: boolean;
  place: Place;
  /** Called whenever the figure comes to rest on another step or another run. */
  onStep(step: number): void;
}

export interface Figure {
  /** Settles when the current scenario can be stepped; rejects when it cannot be run. */
  readonly ready: Promise<void>;
  /** Settles when it has something to show: a run, or else the reader's code, whose run may be long. */
  readonly presentable: Promise<void>;
  readonly place: Place;
  /** From 0, clamped. Step 0 is the first line of the focus function. */
  step: number;
  /** Includes the final position. */
  readonly stepCount: number;
  language: Language;
  theme: FigureOptions['theme'];
  compact: boolean;
  show(place: Place): void;
  focus(options?: FocusOptions): void;
  destroy(): void;
}
