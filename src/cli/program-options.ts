// The argument and options that `open`, `trace` and `explore` share.

import { InvalidArgumentError, type Command } from 'commander';
import { LIMITS } from '../trace/limits.ts';

export interface ProgramOptions {
  setup?: string;
  recover?: string;
  processes?: number;
  json?: boolean;
}

function parseProcesses(text: string): number {
  const count = /^\d+$/.test(text) ? Number(text) : 0;
  if (count >= 1 && count <= LIMITS.processes) return count;
  throw new InvalidArgumentError(
    `Give a number from 1 to the limit of ${LIMITS.processes} processes.`,
  );
}

export function withProgramOptions(command: Command): Command {
  return command
    .argument('<file>', 'JavaScript, TypeScript or Python')
    .option('--setup <file>', 'run this first, unrecorded; what it writes is durable')
    .option('--recover <file>', 'run this last, as the next start of the program would')
    .option(
      '--processes <n>',
      'run this many, each with its index in process.argv[2]',
      parseProcesses,
    );
}
