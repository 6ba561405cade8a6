// Prints a command's answer or its refusal, so that no stored text can command the terminal.

import { messageOf, TaskError } from '../../tasks/errors.ts';

export interface Answer {
  /** For a person. */
  lines: string[];
  /** For --json. */
  data: object;
  failed?: boolean;
}

/** Control characters, line separators, and the marks that reorder text. */
const UNSAFE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

function escape(character: string): string {
  if (character === '\n') return '\\n';
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** One line of plain text. Its escapes are those of JSON, so JSON keeps its meaning. */
export function harmless(line: string): string {
  return line.replace(UNSAFE, escape);
}

export function print(lines: string[]): void {
  console.log(lines.map(harmless).join('\n'));
}

function printJson(data: object): void {
  print(JSON.stringify(data, null, 2).split('\n'));
}

export async function respond(command: () => Promise<Answer>, json = false): Promise<void> {
  try {
    const { lines, data, failed } = await command();
    if (json) printJson(data);
    else print(lines);
    if (failed) process.exitCode = 1;
  } catch (error) {
    const code = error instanceof TaskError ? error.code : 'failed';
    const message = messageOf(error);
    if (json) printJson({ error: { code, message } });
    console.error(harmless(`stepboard: ${message}${code === 'failed' ? '' : ` (${code})`}`));
    process.exitCode = 1;
  }
}
