// What a view says of itself. Its folder has this as `view.ts`, and draws with `View.svelte`.

import type { Binding, Content, PanelState, VariableBinding } from '../replay/panels.ts';
import type { Problem } from '../trace/problem.ts';
import type { Language } from '../trace/words.ts';
import type { Moment } from './moment.ts';

export interface View {
  /** The folder of the component that draws it, which is also its chunk. */
  folder: string;
  /** What a panel can give it. `variables` is a list of them. */
  shows: ('path' | 'variable' | 'variables')[];
  /** For a view that seeks its variables in every call that is in progress. */
  seek?(moment: Moment, binding: VariableBinding): Content | undefined;
  /** True for content that it is the view of choice for, when nobody names one. */
  suits?(content: Content): boolean;
  /** The name of the view that takes over content that this one cannot draw. */
  instead?(state: PanelState & { now: Content }): string | undefined;
  /** True if it draws this missing or empty file itself. Otherwise the panel says so in words. */
  drawsEmpty?(content?: Content): boolean;
  /** The risks from a power cut that it shows. The panel tells of the others. */
  showsRisks?: Content['atRisk'][];
  /** The views, beside itself, of the panels that its variable can be copied or saved to. */
  savedTo?: string[];
  /** The names of what it draws, any of which a beat can have as its subject. */
  parts?(state: PanelState, moment: Moment, panel: ViewBinding): string[];
  /** For parts that are too many to list. */
  hasPart?(name: string, state: PanelState): boolean;
  /** A word for the panel's heading. */
  badge?(content?: Content): string | undefined;
  /** The content in a few words, with what differs from `before`. Default: the start of its text. */
  describe?(now: Content, before: Content | undefined, language: Language): string | undefined;
  /** The same in still fewer words, for a lane of a race. */
  summarize?(now: Content, before: Content | undefined, language: Language): string | undefined;
  /** A value of its kind in two or three words, for the side of a line of code. */
  brief?(data: unknown, language: Language): string | undefined;
  /** What the code of an error that belongs to its kind of data means. */
  explain?(error: Problem, language: Language): string | undefined;
}

export type ViewBinding = Binding & { view: string; drawsEmpty?: boolean };
