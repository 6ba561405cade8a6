// Shows how far a search has come, on one line of a terminal.

import type { Bounds, SearchProgress } from '../trace/outcome.ts';
import { coverageOf } from '../trace/verdict.ts';
import { counted } from '../trace/words.ts';

type Terminal = Pick<NodeJS.WriteStream, 'isTTY' | 'columns' | 'cursorTo' | 'clearLine' | 'write'>;

export interface ProgressLine {
  show(progress: SearchProgress): void;
  /** Makes room for other output. */
  clear(): void;
}

/** It writes nothing to a file or a pipe. */
export function progressLine(
  terminal: Terminal,
  { faults, seconds }: Pick<Bounds, 'faults'> & { seconds: number },
): ProgressLine {
  const start = performance.now();

  function replace(text: string): void {
    if (!terminal.isTTY) return;
    terminal.cursorTo(0);
    terminal.clearLine(0);
    // A line that wraps could not be cleared.
    const room = terminal.columns - 1;
    terminal.write(room > 0 && text.length > room ? `${text.slice(0, room - 1)}…` : text);
  }

  return {
    show({ runs, outcomes, covered }) {
      const spent = Math.floor((performance.now() - start) / 1000);
      const found = `${counted(outcomes, 'outcome')} in ${counted(runs, 'run')}`;
      const done = coverageOf({ faults }, covered, 'en');
      replace(`Searching, ${spent} of ${seconds} s: ${found}.${done ? ` Done: ${done}.` : ''}`);
    },
    clear: () => replace(''),
  };
}
