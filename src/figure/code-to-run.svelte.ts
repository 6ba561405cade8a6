// Sources, and the engine that runs them.

import type { Source } from '../lesson/built.ts';
import type { Lines } from '../replay/lines.ts';
import type { Engine } from '../trace/engine.ts';

type Sources = Record<string, Source>;

export class Code {
  readonly engine: Engine;
  /** False once the reader has changed them. */
  readonly original: boolean;
  sources: Sources;
  readonly lines: Lines = $derived.by(() =>
    Object.fromEntries(
      Object.entries(this.sources).map(([path, { text }]) => [path, text.split('\n')]),
    ),
  );
  #fetchAll: (() => Promise<Sources>) | undefined;

  /** With `fetchAll`, the helpers among the sources are blank lines so far. */
  constructor(
    sources: Sources,
    engine: Engine,
    original: boolean,
    fetchAll?: () => Promise<Sources>,
  ) {
    this.sources = $state.raw(sources);
    this.engine = engine;
    this.original = original;
    this.#fetchAll = fetchAll;
  }

  get partial(): boolean {
    return this.#fetchAll !== undefined;
  }

  /** Only the text changes, so a run of this code and all that the reader has begun on it stay. */
  async whole(): Promise<this> {
    const all = await this.#fetchAll?.();
    this.#fetchAll = undefined;
    // A file that was there already stays the same object, so its view is not drawn again.
    const had = Object.entries(this.sources).filter(([, { tokens }]) => tokens.length > 0);
    if (all) this.sources = { ...all, ...Object.fromEntries(had) };
    return this;
  }
}
