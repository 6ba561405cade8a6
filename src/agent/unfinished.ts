// A reply that is empty or cut off is no answer. The model goes on.

import { type Message, type Reply, textOf } from './messages.ts';

const CUT_OFF =
  'Your reply was cut off, and none of its tool calls ran. ' +
  'Go on, in smaller steps.';
const EMPTY = 'Your reply was empty. Go on with the task.';

export function isUnfinished(reply: Reply): boolean {
  if (reply.stop_reason === 'max_tokens') return true;
  const isBlank = textOf(reply.content).trim() === '';
  return reply.stop_reason === 'end_turn' && isBlank;
}

/** The API takes back neither an empty message nor half a call. */
export function reminderFor(reply: Reply): Message[] {
  const text = textOf(reply.content).trim();
  const content = reply.stop_reason === 'max_tokens' ? CUT_OFF : EMPTY;
  const reminder: Message = { role: 'user', content };
  if (text === '') return [reminder];
  return [{ role: 'assistant', content: text }, reminder];
}
