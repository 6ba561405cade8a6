// The options that only `explore` takes.

import { InvalidArgumentError, type Command } from 'commander';
import type { FaultKind } from '../trace/outcome.ts';

const KINDS: string[] = ['kill', 'power', 'error'] satisfies FaultKind[];

function parseFaults(text: string, earlier: string[] = []): string[] {
  const kinds = text.split(',').map((kind) => kind.trim());
  if (kinds.every((kind) => KINDS.includes(kind))) return [...earlier, ...kinds];
  throw new InvalidArgumentError(`Give a comma list of ${KINDS.join(', ')}.`);
}

function parseWakeups(text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number, 0 or more.');
}

export function withSearchOptions(command: Command): Command {
  return command
    .option('--faults <kinds>', `try one fault in each run: ${KINDS.join(',')}`, parseFaults)
    .option(
      '--wakeups <n>',
      'timers that each process may fire while something else could move (default: 2)',
      parseWakeups,
    );
}
