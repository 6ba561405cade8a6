// What the figure needs from the page around it, and what it offers in return.

import type { Lesson } from '../lesson/built.ts';
import type { Engine } from '../trace/engine.ts';
import type { Language } from '../trace/words.ts';

export interface Breakpoint {
  /** A path or its ending. Default: the file of the focus function. */
  file?: string;
  line: number;
}

/** Changed sources by path. */
export type Edits = Record<string, string>;

/** Where a figure stands. Attributes, links and prose all move it with one of these. */
export interface Place {
  /** Default: the lesson's first. */
  scenario?: string;
  /** In place of the scenario's own plan. */
  plan?: string;
  /** A piece of a line's text: go to the first step on such a line. */
  at?: string;
  /** From 0, clamped. With `at`, the step on such a line that is nearest to this one. */
  step?: number;
  breakpoints?: Breakpoint[];
  /** They are shown, and run only when the reader asks. */
  edits?: Edits;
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
}

export interface FigureOptions {
  lesson: Lesson;
  /** Given where the lesson comes without the text of its helpers. A new call is a retry. */
  allSources?(): Promise<Lesson['sources']>;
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
  /** From 0, clamped. Step 0 is the first line of the focus function. */
  step: number;
  /** Includes the final position. */
  readonly stepCount: number;
  language: Language;
  theme: FigureOptions['theme'];
  compact: boolean;
  show(place: Place): void;
  destroy(): void;
}
