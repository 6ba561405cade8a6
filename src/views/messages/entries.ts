// Reading a conversation out of whatever a panel holds. The data may be half-made or damaged.

import { isRecord } from '../../replay/data.ts';
import { shorten } from '../../replay/values.ts';

const LONGEST_TEXT = 300;

export interface Entry {
  kind: 'user' | 'model' | 'call' | 'result' | 'error';
  tool?: string;
  text: string;
}

function textOf(data: unknown): string {
  const text = typeof data === 'string' ? data : (JSON.stringify(data) ?? '');
  return shorten(text.trim(), LONGEST_TEXT);
}

function entryOf(block: unknown, speaker: 'user' | 'model'): Entry {
  if (!isRecord(block)) return { kind: speaker, text: textOf(block) };
  if (block.type === 'tool_use') {
    return { kind: 'call', tool: textOf(block.name), text: textOf(block.input) };
  }
  if (block.type === 'tool_result') {
    return { kind: block.is_error ? 'error' : 'result', text: textOf(block.content) };
  }
  return { kind: speaker, text: textOf(block.text ?? block) };
}

export function entriesOfMessages(messages: unknown[]): Entry[] {
  return messages.flatMap((message) => {
    const { role, content } = isRecord(message) ? message : { role: 'user', content: message };
    return [content].flat().map((block) => entryOf(block, role === 'user' ? 'user' : 'model'));
  });
}

/** A beat names an entry by its kind, or a call by its tool. */
export function namesOf({ kind, tool }: Entry): string[] {
  return tool ? [kind, tool] : [kind];
}
