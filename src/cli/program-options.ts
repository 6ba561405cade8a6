// The arguments and options that `open`, `trace` and `explore` share, to and from a command line.

import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { InvalidArgumentError, type Command } from 'commander';
import type { Invocation } from '../trace/invocation.ts';
import { LIMITS } from '../trace/limits.ts';

export interface ProgramOptions extends Invocation {
  /** The file that `stdin` was read from, unless that was a pipe. */
  stdinFile?: string;
  /** Paths that are put on the disk although they are private or outside the project. */
  include?: string[];
  json?: boolean;
}

function parseProcesses(text: string): number {
  const count = /^\d+$/.test(text) ? Number(text) : 0;
  if (count >= 1 && count <= LIMITS.processes) return count;
  throw new InvalidArgumentError(
    `Give a number from 1 to the limit of ${LIMITS.processes} processes.`,
  );
}

function parseVariable(text: string, earlier?: Record<string, string>): Record<string, string> {
  const equals = text.indexOf('=');
  if (equals > 0) return { ...earlier, [text.slice(0, equals)]: text.slice(equals + 1) };
  throw new InvalidArgumentError('Give a name and a value, such as TZ=Asia/Tokyo.');
}

export function withProgramOptions(command: Command): Command {
  return command
    .usage('[options] <files...> [-- <arguments...>]')
    .argument('<files...>', 'JavaScript, TypeScript or Python; several run at once')
    .option('--env <name=value>', 'set an environment variable; may be repeated', parseVariable)
    .option('--stdin <file>', "the program's standard input; - passes on this command's")
    .option(
      '--include <path>',
      'put this on the disk, though it starts with a dot or is outside the project; may be repeated',
      (path, earlier: string[] = []) => [...earlier, path],
    )
    .option('--setup <file>', 'run this first, unrecorded; what it writes is durable')
    .option('--recover <file>', 'run this last, as the next start of the program would')
    .option(
      '--processes <n>',
      'run this many of each file; without arguments, each gets its index',
      parseProcesses,
    );
}

function readInput(file: string): string {
  const bytes = readFileSync(file === '-' ? 0 : file);
  if (isUtf8(bytes)) return bytes.toString();
  throw new Error(`Standard input must be UTF-8 text, and ${file} is not.`);
}

/** Commander lists what follows `--` among the files. */
export function programOptionsOf<Options extends { stdin?: string }>(
  operands: string[],
  options: Options,
): Options & ProgramOptions {
  const dashes = process.argv.indexOf('--');
  const after = dashes < 0 ? 0 : process.argv.length - dashes - 1;
  // With no file before it, `--` only says that the file's name is no option.
  const files = operands.slice(0, Math.max(1, operands.length - after));
  const hasArgs = after < operands.length ? dashes >= 0 : operands.length > 1;
  const { stdin } = options;
  return {
    ...options,
    files,
    args: hasArgs ? operands.slice(files.length) : undefined,
    stdin: stdin === undefined ? undefined : readInput(stdin),
    stdinFile: stdin === '-' ? undefined : stdin,
  };
}

export function forShell(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

function word(text: string): string {
  return /^[\p{L}\p{N}_./=-]+$/u.test(text) ? text : forShell(text);
}

/** For a command that is there to be pasted: one word, which is no option. */
export function pathWord(path: string): string {
  return word(path.replace(/^-/, './-'));
}

/** The shell's command that makes this run again. */
export function traceCommand(options: ProgramOptions, plan: string): string {
  const { files, setup, recover, processes, env = {}, args, stdin, stdinFile } = options;
  const isPiped = stdin !== undefined && stdinFile === undefined;
  return [
    isPiped && `printf %s ${forShell(stdin)} |`,
    'npx stepboard trace',
    ...files.map(pathWord),
    setup && `--setup ${pathWord(setup)}`,
    recover && `--recover ${pathWord(recover)}`,
    ...(options.include ?? []).map((one) => `--include ${pathWord(one)}`),
    processes && `--processes ${processes}`,
    ...Object.entries(env).map(([name, value]) => `--env ${word(`${name}=${value}`)}`),
    stdin !== undefined && `--stdin ${stdinFile === undefined ? '-' : pathWord(stdinFile)}`,
    plan && `--plan ${forShell(plan)}`,
    args && ['--', ...args.map(word)].join(' '),
  ]
    .filter(Boolean)
    .join(' ');
}
