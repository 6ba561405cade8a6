// Sources, and the engine that runs them.

import type { Scenario, Source } from '../../lesson/built.ts';
import type { Lines } from '../../replay/lines.ts';
import type { Engine } from '../../trace/engine.ts';

export class Code {
  readonly lines: Lines;

  constructor(
    readonly sources: Record<string, Source>,
    readonly engine: Engine,
    /** False once the reader has changed them. */
    readonly original: boolean,
    /** What a scenario comes to with these files. */
    readonly adapt = (scenario: Scenario): Scenario => scenario,
  ) {
    this.lines = Object.fromEntries(
      Object.entries(sources).map(([path, { text }]) => [path, text.split('\n')]),
    );
  }
}
