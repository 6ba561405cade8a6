#!/usr/bin/env node
// The `stepboard` command. Each command's code is loaded only when it runs.

import { Command, InvalidArgumentError } from 'commander';
import { description, version } from '../../package.json';
import { parseFaults, wholeNumber, withSearchOptions } from './explore-options.ts';
import { programOptionsOf, withProgramOptions } from './program-options.ts';
import { addTaskCommands } from './tasks/commands.ts';

/** The exit status for a wrong command line, and for anything that a command refuses to do. */
const REFUSED = 2;

const program = new Command('stepboard')
  .description(description)
  .version(version)
  .showHelpAfterError('Add --help to see how the command is used.')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : REFUSED));

// The commands for authors.

const COURSE = 'a folder of lessons, or one lesson (default: the built-in course)';
const PORT = 'the port; 0 picks any (default: 4180, or any if that is busy)';

/** For each answer that `check` grades. */
const SECONDS = 60;

function portNumber(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}

program
  .command('new')
  .description('start a course, or add to one, with a working lesson')
  .argument('<dir>', "the course's folder")
  .option(
    '--from <file>',
    'make it of your own .ts, .js, .mjs or .py file, or of a post in Markdown',
  )
  .action(async (dir, { from }) => (await import('./new.ts')).newLesson(dir, from));

program
  .command('check')
  .description('run every scenario against its stated result, and check all that points at code')
  .argument('[dir]', COURSE)
  .option('--answer <files...>', "grade these files as answers to the lesson's challenge")
  .option('--seconds <n>', `the time for each answer (default: ${SECONDS})`, wholeNumber(1, 86_400))
  .option('--json', 'print the grades as JSON')
  .action(async (dir, { answer, seconds, json }) => {
    if (!answer && (seconds || json)) throw new Error('--seconds and --json need --answer.');
    if (!answer) return (await import('./check.ts')).check(dir);
    if (dir === undefined) throw new Error("Name the lesson's folder, before --answer.");
    const { checkAnswers } = await import('./answers.ts');
    await checkAnswers(dir, { answer, seconds: seconds ?? SECONDS, json });
  });

program
  .command('serve')
  .description('serve a course on this machine, and reload it when a file changes')
  .argument('[dir]', COURSE)
  .option('--port <n>', PORT, portNumber)
  .action(async (dir, { port }) => (await import('./serve.ts')).serve(dir, port));

program
  .command('build')
  .description('write a course as a static site, or the player alone')
  .argument('[dir]', COURSE)
  .requiredOption('--out <dir>', 'a new or empty folder, or that of an earlier build')
  .option('--player', 'write only the player, for figures made of code blocks')
  .option('--python', 'with --player: add the interpreter that Python blocks need')
  .action(async (dir, { out, player, python }) => {
    if (python && !player) throw new Error('For a course, set "python": true in its course.json.');
    if (player && dir !== undefined) throw new Error('--player takes no course. Leave one out.');
    const { build, buildPlayer } = await import('./build.ts');
    await (player ? buildPlayer(out, python) : build(dir, out));
  });

// The commands that run a file on the simulated machine.

const PLAN = 'the order of disk calls and the faults, such as "0.rename=EIO"';
const JSON_OUTPUT = 'print the result as JSON';

withProgramOptions(program.command('open'))
  .description('serve a file as a figure, and reload it on each save')
  .option('--plan <text>', `${PLAN}; the figure opens where that run goes wrong`)
  .option('--rule <file>', "judge runs by this module's default export")
  .option('--faults <kinds>', "the kinds of fault that the figure's search tries", parseFaults)
  .option('--port <n>', PORT, portNumber)
  .action(async (files, options) =>
    (await import('./open.ts')).open(programOptionsOf(files, options)),
  );

withProgramOptions(program.command('trace'))
  .description('run a file on a simulated disk that holds its project, and print its output')
  .option('--plan <text>', PLAN)
  .option('--json', JSON_OUTPUT)
  .action(async (files, options) =>
    (await import('./trace.ts')).trace(programOptionsOf(files, options)),
  );

withSearchOptions(withProgramOptions(program.command('explore')))
  .description('list every distinct outcome of a file, each with a plan that replays it')
  .option('--json', JSON_OUTPUT)
  .action(async (files, options) =>
    (await import('./explore.ts')).explore(programOptionsOf(files, options)),
  );

// The board on a real disk.

addTaskCommands(program);

program.parseAsync().catch((error: unknown) => {
  console.error(`stepboard: ${error instanceof Error ? error.message : error}`);
  process.exitCode = REFUSED;
});
