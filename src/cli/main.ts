#!/usr/bin/env node
// The `stepboard` command. Each command's code is loaded only when it runs.

import { Command } from 'commander';
import { description, version } from '../../package.json';
import { withProgramOptions } from './program-options.ts';
import { addTaskCommands } from './tasks/commands.ts';

/** The exit status for a wrong command line, and for anything that a command refuses to do. */
const REFUSED = 2;

const program = new Command('stepboard')
  .description(description)
  .version(version)
  .showHelpAfterError('Add --help to see how the command is used.')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : REFUSED));

// The commands for authors.

// The commands that run a file on the simulated machine.

withProgramOptions(program.command('trace'))
  .description('run a file on an empty simulated disk and print its output')
  .option('--plan <text>', 'the order of disk calls and the faults, such as "0.rename=EIO"')
  .action(async (file, options) => (await import('./trace.ts')).trace(file, options));

// The board on a real disk.

addTaskCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  console.error(`stepboard: ${error instanceof Error ? error.message : error}`);
  process.exitCode = REFUSED;
}
