// A model that is a script, so that a run is the same every time.

import {
  blocksOf,
  type Message,
  type Model,
  type Reply,
  type Text,
  textOf,
  type ToolResult,
  type ToolUse,
} from './messages.ts';
import type { Input } from './tool.ts';

export interface Call {
  name: string;
  input: Input;
}

/** Yields a call, is given its result, and at last returns a `T`. */
export type Calls<T = string> = Generator<Call, T, ToolResult>;

/** What it returns is the model's answer. */
export type Script = (prompt: string) => Calls;

export function call(name: string, input: Input = {}): Call {
  return { name, input };
}

export function scriptedModel(script: Script): Model {
  return async ({ messages }) => nextReply(script, messages);
}

/** Like a real model, it knows only what the request tells it. */
function nextReply(script: Script, messages: Message[]): Reply {
  const blocks = messages.flatMap(blocksOf);
  const results = blocks.filter(
    (block) => block.type === 'tool_result',
  );
  const calls = script(textOf(blocksOf(messages[0])));
  let next = calls.next();
  for (const result of results) next = calls.next(result);
  return replyOf(next, results.length + 1);
}

/** A script's next call, or its answer, as a model would send it. */
export function replyOf(
  next: IteratorResult<Call, string>,
  turn: number,
): Reply {
  if (next.done) {
    const answer: Text = { type: 'text', text: next.value };
    return { content: [answer], stop_reason: 'end_turn' };
  }
  const id = `toolu_${turn}`;
  const use: ToolUse = { type: 'tool_use', id, ...next.value };
  return { content: [use], stop_reason: 'tool_use' };
}

/** Makes a call that the script cannot go on without. */
export function* need(name: string, input?: Input): Calls {
  const result = yield call(name, input);
  if (result.is_error) throw new Error(result.content);
  return result.content;
}
