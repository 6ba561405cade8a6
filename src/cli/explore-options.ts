// The options of a search.

import { InvalidArgumentError, type Command } from 'commander';
import { FAULT_KINDS } from '../trace/faults.ts';
import { DEFAULT_BOUNDS, DEFAULT_SECONDS, DEFAULT_SEEDS, MOST_FAULTS } from '../trace/outcome.ts';

const KINDS: string[] = [...FAULT_KINDS];

export function parseFaults(text: string, earlier: string[] = []): string[] {
  const kinds = text.split(',').map((kind) => kind.trim());
  if (kinds.every((kind) => KINDS.includes(kind))) return [...earlier, ...kinds];
  throw new InvalidArgumentError(`Give a comma list of ${KINDS.join(', ')}.`);
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function withSearchOptions(command: Command): Command {
  return command
    .option('--faults <kinds>', `the kinds of fault to try: ${KINDS.join(',')}`, parseFaults)
    .option(
      '--max-faults <n>',
      `the most faults in one run (default: ${DEFAULT_BOUNDS.maxFaults})`,
      wholeNumber(0, MOST_FAULTS),
    )
    .option(
      '--wakeups <n>',
      `timers that each process may fire while something else could move (default: ${DEFAULT_BOUNDS.wakeups})`,
      wholeNumber(0, 999_999_999),
    )
    .option(
      '--seeds <n>',
      `further seeds to try if the program looks at what is left to chance (default: ${DEFAULT_SEEDS})`,
      wholeNumber(0, 1_000_000),
    )
    .option(
      '--rule <file>',
      'stop at the first outcome that this module complains of, and exit with 1',
    )
    .option(
      '--seconds <n>',
      `how long the search may take (default: ${DEFAULT_SECONDS})`,
      wholeNumber(1, 86_400),
    );
}
