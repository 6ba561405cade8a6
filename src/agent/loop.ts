// Asks the model, runs the tools that it asks for, and asks again.

import { messageOf } from '../tasks/errors.ts';
import type { Agent, Ending } from './agent.ts';
import {
  callsOf,
  type Message,
  type Reply,
  textOf,
} from './messages.ts';
import { ask } from './retry.ts';
import { specOf } from './tool.ts';
import { isUnfinished, reminderFor } from './unfinished.ts';
import { useTool } from './use-tool.ts';

const MAX_TURNS = 30;

/** Never throws for a failed request: tools may already have run. */
export async function runAgent(
  agent: Agent,
  prompt: string,
): Promise<Ending> {
  for (const hook of agent.hooks) hook.onPrompt?.(prompt);
  const ending = await runLoop(agent, prompt).catch(failed);
  for (const hook of agent.hooks) hook.onStop?.(ending);
  return ending;
}

async function runLoop(agent: Agent, prompt: string): Promise<Ending> {
  const messages: Message[] = [{ role: 'user', content: prompt }];
  const tools = agent.tools.map(specOf);
  const request = { system: agent.system, tools, messages };

  for (let turn = 1; turn <= MAX_TURNS; turn++) {
    const reply = await ask(agent.model, request);
    if (isUnfinished(reply)) {
      messages.push(...reminderFor(reply));
      continue;
    }
    messages.push({ role: 'assistant', content: reply.content });
    const calls = callsOf(reply);
    if (calls.length === 0) {
      return { reason: reply.stop_reason, ...wordsOf(reply) };
    }
    const results = [];
    for (const call of calls) {
      results.push(await useTool(agent, call));
    }
    messages.push({ role: 'user', content: results });
  }
  return { reason: 'turn_limit', text: `Used all ${MAX_TURNS} turns.` };
}

/** The model's last words and, if it refused, why. */
function wordsOf(reply: Reply): Omit<Ending, 'reason'> {
  const text = textOf(reply.content);
  const details = reply.stop_details;
  return details ? { text, details } : { text };
}

function failed(error: unknown): Ending {
  return { reason: 'error', text: messageOf(error) };
}
