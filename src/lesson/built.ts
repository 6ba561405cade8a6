// A lesson as the figure downloads it: checked, with defaults filled in and paths resolved.

import type { Caption } from '../replay/captions.ts';
import type { Asked } from '../trace/engine.ts';
import type { FaultKind } from '../trace/faults.ts';
import type { RunSpec } from '../trace/spec.ts';
import type { Language, Words } from '../trace/words.ts';
import type { Panel } from './schema.ts';

export const TOKEN_KINDS = ['keyword', 'string', 'number', 'comment', 'function', 'type'] as const;

/** The scenario id under which a figure poses its lesson's challenge. */
export const CHALLENGE = 'challenge';

export interface Source {
  /** The file, byte for byte. */
  text: string;
  /** Three numbers a token: the gap since the last one, its length and its `TOKEN_KINDS` index. */
  tokens: number[];
}

export type { Caption };

export interface Scenario {
  id: string;
  title: Words;
  spec: RunSpec;
  focus?: string;
  /** A file that has the focus. The figure shows it while the run is on its way. */
  focusFile?: string;
  panels: Panel[];
  /** Set when each run gets its own panels. `only` is the lesson's `watch`. */
  inferPanels?: { only?: string[] };
  /** The scenario's own first, then the lesson's. The first that fits is shown. */
  captions: Caption[];
  rule?: { file: string; title: Words };
  faults: FaultKind[];
  /** The most faults in one run of a search, if its author says. */
  maxFaults?: number;
  manual: boolean;
}

/** The functions whose variables its figure shows. */
export function watchedIn({ focus, panels }: Scenario): string[] {
  const others = panels.map((panel) => ('in' in panel ? panel.in : undefined));
  return [focus, ...others].filter((name) => name !== undefined);
}

/** What a figure asks its engine to record. `plan` stands in for the scenario's own. */
export function askedFor(scenario: Scenario, plan?: string): Asked {
  const spec = plan === undefined ? scenario.spec : { ...scenario.spec, plan };
  return [spec, watchedIn(scenario), scenario.rule?.file];
}

export interface Challenge {
  title: Words;
  brief: Words;
  /** The path of the source to mend. */
  file: string;
  /** Absent if its author keeps it out of the site. */
  solution?: string;
  hints: Words[];
  trials: Scenario[];
}

export interface OwnFiles {
  title: Words;
  kind: 'file' | 'folder';
  path: string;
  operations: (Scenario & { fields: { label: Words; value?: string }[] })[];
}

export interface Lesson {
  id: string;
  title: Words;
  /** The languages in which it has a page. */
  languages: Language[];
  scenarios: Scenario[];
  /** Every module of the lesson's program, by its path from their common folder. */
  sources: Record<string, Source>;
  /** Opens with its code ready to be changed. */
  editable?: boolean;
  challenge?: Challenge;
  ownFiles?: OwnFiles;
}

/** The files that a lesson's scenarios name. Without one of them a scenario could not start. */
export function namedFiles({ scenarios }: Lesson): string[] {
  return scenarios.flatMap(({ spec: { setup = [], stages, recover }, rule }) =>
    [...setup, ...stages.flat(), recover, rule].flatMap((named) => named?.file ?? []),
  );
}
