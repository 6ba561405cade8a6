// Puts together the agent for one task.

import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { ignore } from '../tasks/errors.ts';
import { openBoard } from '../tasks/open.ts';
import type { Agent, Hook } from './agent.ts';
import { fileTools } from './file-tools.ts';
import { type Evidence, guard } from './guard.ts';
import type { Model } from './messages.ts';
import {
  type Gate,
  runMainTool,
  type StartProgram,
} from './run-tool.ts';
import { taskTools } from './task-tools.ts';
import { readText } from './text-files.ts';
import { EXPECTED, type Folders, MAIN } from './workspace.ts';

/** All that differs between the page and a terminal. */
export interface Host extends Folders {
  owner: string;
  model: Model;
  gate: Gate;
  startProgram: StartProgram;
  hooks: Hook[];
}

export interface Worker {
  agent: Agent;
  prompt: string;
  seen: Evidence;
}

const SYSTEM =
  'You do one task from a shared board. Read it with task_get, ' +
  'claim it, do what it describes, and complete it with a result ' +
  'that a stranger could use. If a tool refuses, or the work fails, ' +
  'say so and leave the task as it is.';

export async function createWorker(
  host: Host,
  id: string,
): Promise<Worker> {
  await checkWorkspace(host.workspace, id);
  // Read now, so that the program cannot rewrite its own test.
  const file = join(host.workspace, EXPECTED);
  const expected = id === 'run' ? await readText(file) : undefined;
  const seen = { claimed: false, passed: false, completed: false };
  const agent = {
    model: host.model,
    system: SYSTEM,
    tools: [
      ...taskTools(openBoard(host.store), host.owner),
      ...fileTools(host),
      runMainTool(host.workspace, host.gate, host.startProgram),
    ],
    hooks: [guard(id, expected, seen), ...host.hooks],
  };
  return { agent, prompt: `Do the task "${id}".`, seen };
}

/** A claim cannot be undone, so a wrong folder must fail before it. */
async function checkWorkspace(dir: string, id: string): Promise<void> {
  const needed = ['check', 'run'].includes(id) ? [MAIN, EXPECTED] : [];
  for (const name of needed) {
    const file = join(dir, name);
    if (await stat(file).catch(ignore)) continue;
    throw new Error(`The task "${id}" needs ${file}. It is missing.`);
  }
}
