// The conformance cases for the board, read from the two files beside this one.

import { readFileSync } from 'node:fs';

export interface Operation {
  op: 'create' | 'claim' | 'complete';
  args: [string, string, string, string[]];
  error?: string;
  unlocked?: string[];
  /** The first 12 hex digits of the SHA-256 of tasks.json afterwards. */
  file: string | null;
}

function linesOf(name: string) {
  const text = readFileSync(new URL(name, import.meta.url), 'utf8');
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** Each sequence starts from an empty folder. */
export const sequences: { name: string; operations: Operation[] }[] = [];
for (const line of linesOf('operations.jsonl')) {
  if ('sequence' in line) sequences.push({ name: line.sequence, operations: [] });
  else sequences.at(-1)!.operations.push(line);
}

export const boards: { name: string; bytes: Buffer; ready?: string[]; error?: string }[] = linesOf(
  'boards.jsonl',
).map(({ text, base64, ...rest }) => ({
  ...rest,
  bytes: text === undefined ? Buffer.from(base64, 'base64') : Buffer.from(text),
}));
