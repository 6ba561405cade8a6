// The permission gate of a terminal.

import { createInterface } from 'node:readline';
import type { Gate } from '../../agent/run-tool.ts';
import { harmless } from './respond.ts';

/** With no decision and nobody to ask, the answer is no. */
export function gateFor(decision?: 'allow' | 'deny'): Gate {
  return async (file) => {
    if (decision) return decision;
    if (!process.stdin.isTTY) {
      console.error('There is no terminal to ask on. To allow the run, pass --decision allow.');
      return 'deny';
    }
    process.stderr.write(harmless(`Run ${file} with your own rights? [y/N] `));
    return /^y(es)?$/i.test((await nextLine()).trim()) ? 'allow' : 'deny';
  };
}

async function nextLine(): Promise<string> {
  if (process.stdin.readableEnded) return '';
  const lines = createInterface({ input: process.stdin });
  try {
    for await (const line of lines) return line;
    return '';
  } finally {
    lines.close();
  }
}
