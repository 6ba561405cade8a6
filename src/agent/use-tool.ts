// Answers one tool call. A refusal is an answer too.

import { messageOf, quote, TaskError } from '../tasks/errors.ts';
import type { Agent } from './agent.ts';
import type { ToolResult, ToolUse } from './messages.ts';
import { checkInput } from './tool.ts';

export async function useTool(
  agent: Agent,
  call: ToolUse,
): Promise<ToolResult> {
  const result: ToolResult = {
    type: 'tool_result',
    tool_use_id: call.id,
    content: '',
    is_error: false,
  };
  try {
    result.content = await runTool(agent, call);
  } catch (error) {
    result.content = explain(error);
    result.is_error = true;
  }
  for (const hook of agent.hooks) hook.afterTool?.(call, result);
  return result;
}

async function runTool(agent: Agent, call: ToolUse): Promise<string> {
  const tool = agent.tools.find(({ name }) => name === call.name);
  if (!tool) throw new Error(`There is no tool ${quote(call.name)}.`);
  const input = checkInput(tool, call.input);
  for (const hook of agent.hooks) hook.beforeTool?.(tool.name, input);
  return tool.run(input);
}

function explain(error: unknown): string {
  const code = error instanceof TaskError ? `${error.code}: ` : '';
  // A message may quote half a character, which is not valid to send.
  return code + messageOf(error).toWellFormed();
}
