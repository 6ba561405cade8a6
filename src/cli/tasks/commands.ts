// The options and help of `stepboard tasks`. A command's own code loads only when it runs.

import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Answer } from './respond.ts';

const NOTES = `
Try it:
  stepboard tasks init
  stepboard tasks work --decision allow    three times: check, run, report
  stepboard tasks show

Exit status: 0 if the command did its job, 1 if it was refused or failed, 2 for a
wrong command line. work exits 0 only if this call completed its task.`;

function seconds(text: string): number {
  const value = Number(text);
  if (value > 0 && value <= 86_400) return value;
  throw new InvalidArgumentError('Give a number of seconds, above 0 and at most 86400.');
}

/** An unset shell variable must not quietly stand for the current folder or the default. */
function filled(text: string): string {
  if (text !== '') return text;
  throw new InvalidArgumentError('It is empty.');
}

function repeated(id: string, earlier: string[] = []): string[] {
  return [...earlier, id];
}

function owner(): Option {
  return new Option('--owner <name>', 'who does the task').default('worker-a');
}

function answering<Options>(load: () => Promise<(options: Options) => Promise<Answer>>) {
  return async (_: unknown, command: Command): Promise<void> => {
    const [{ respond }, run] = await Promise.all([import('./respond.ts'), load()]);
    const options = command.optsWithGlobals();
    await respond(() => run(options as Options), options.json);
  };
}

export function addTaskCommands(program: Command): void {
  const tasks = program
    .command('tasks')
    .description('keep a task board on your own disk, and let an agent work through it')
    .option('--store <dir>', "the board's folder", filled, '.tasks')
    .option('--workspace <dir>', 'the folder with main.js and expected.txt', filled, 'workspace')
    .option('--json', 'print one JSON object')
    .configureHelp({ showGlobalOptions: true })
    .addHelpText('after', NOTES);

  tasks
    .command('init')
    .description('add check → run → report, main.js and expected.txt, where they are missing')
    .action(answering(async () => (await import('./change.ts')).initialize));

  tasks
    .command('show')
    .description('print the board, and which tasks are ready')
    .option('--task <id>', 'print this task alone, in full')
    .action(answering(async () => (await import('./show.ts')).show));

  tasks
    .command('create')
    .description('add a pending task')
    .requiredOption('--task <id>', 'its id: a-z, 0-9 and "-", starting with a letter')
    .requiredOption('--subject <text>', 'the task in a few words')
    .option('--description <text>', 'enough for a stranger to do it')
    .option('--after <id>', 'a task that it waits for; repeat for more', repeated)
    .action(answering(async () => (await import('./change.ts')).create));

  tasks
    .command('claim')
    .description('take a ready task; this runs nothing')
    .requiredOption('--task <id>', 'the task')
    .addOption(owner())
    .action(answering(async () => (await import('./change.ts')).claim));

  tasks
    .command('work')
    .description('let an agent claim one task and do it')
    .option('--task <id>', 'the task (default: the first that is ready)')
    .addOption(owner())
    .addOption(
      new Option(
        '--decision <answer>',
        'whether main.js may run; without this, ask on a terminal and otherwise deny',
      ).choices(['allow', 'deny']),
    )
    .option('--timeout <seconds>', 'stop main.js after this long', seconds, 10)
    .option('--model <name>', 'use this model of the Anthropic API (default: a script)', filled)
    .action(answering(async () => (await import('./work.ts')).workOnTask));

  tasks
    .command('complete')
    .description('finish a task that is in progress, such as one that work left')
    .requiredOption('--task <id>', 'the task')
    .requiredOption('--result <text>', 'what came of it')
    .addOption(owner())
    .action(answering(async () => (await import('./change.ts')).complete));
}
