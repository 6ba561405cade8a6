// A source that is shown without colours until its grammar has come. No step waits for that.

import type { Source } from '../../lesson/built.ts';
import { languageOfFile } from '../../lesson/file-kinds.ts';
import { isPython } from '../../python/files.ts';

export class LateSource implements Source {
  tokens: number[] = $state.raw([]);

  constructor(
    readonly path: string,
    readonly text: string,
  ) {}

  async colour(): Promise<void> {
    if (!languageOfFile(this.path)) return;
    const [{ highlight }, python] = await Promise.all([
      import('../../lesson/highlight.ts'),
      isPython(this.path) ? import('@lezer/python') : undefined,
    ]);
    this.tokens = highlight(this.text, python?.parser).tokens;
  }
}
