// `stepboard tasks work`: the agent, with a terminal, real processes and the Anthropic SDK.

import type { Hook } from '../../agent/agent.ts';
import { work, type Report } from '../../agent/work.ts';
import type { Folders } from '../../agent/workspace.ts';
import { gateFor } from './gate.ts';
import { liveModel, localModel } from './models.ts';
import { print, type Answer } from './respond.ts';
import { boardLines, labelled, withReady } from './show.ts';
import { startProgram } from './start-program.ts';

interface Options extends Folders {
  task?: string;
  owner: string;
  decision?: 'allow' | 'deny';
  timeout: number;
  model?: string;
  json?: boolean;
}

export async function workOnTask(options: Options): Promise<Answer> {
  const { store, workspace, owner, model } = options;
  const calls: object[] = [];
  const recorder: Hook = {
    afterTool: ({ name, input }, { content, is_error }) =>
      calls.push({ name, input, content, is_error }),
  };
  const host = {
    store,
    workspace,
    owner,
    model: model === undefined ? localModel() : liveModel(model),
    gate: gateFor(options.decision),
    startProgram: (file: string) => startProgram(file, options.timeout),
    hooks: [options.json ? recorder : narrator(model)],
  };
  const report = await work(host, options.task);
  const { completed, task, ending, board } = report;
  return {
    lines: ['', ...boardLines(store, board), '', ...verdict(report)],
    data: { completed, task, model: model ?? 'script', calls, ending, ...withReady(board) },
    failed: !completed,
  };
}

function narrator(model = 'a script, with no network (--model NAME uses a live one)'): Hook {
  return {
    onPrompt: (prompt) => print([`Model: ${model}`, `Prompt: ${prompt}`]),
    afterTool: ({ name, input }, { content, is_error }) =>
      print([
        `→ ${name} ${brief(JSON.stringify(input) ?? '')}`,
        ...labelled(is_error ? '  ✗ ' : '  ← ', brief(content)),
      ]),
    onStop: ({ reason, text, details }) => {
      const said = [text, details?.category, details?.explanation].filter(Boolean).join('\n');
      print(labelled(reason === 'end_turn' ? 'Answer: ' : `Stopped (${reason}): `, said || '…'));
    },
  };
}

function brief(text: string): string {
  return text.length > 600 ? `${text.slice(0, 600)}…` : text;
}

function verdict({ completed, task: { id, status, owner } }: Report): string[] {
  if (completed) return [`Completed ${id}.`];
  if (status === 'completed') return [`This call did not complete ${id}.`];
  if (status === 'pending') return [`Not completed: ${id} was never claimed.`];
  return [
    `Not completed: ${id} stays in progress, and work will not start it again.`,
    'See what really happened, then settle it, with the same --store if you gave one:',
    `  stepboard tasks complete --task ${id} --owner ${owner} --result "what happened"`,
  ];
}
