// Puts together the agent for one task.

import { join } from 'node:path';
import { hasCode, messageOf } from '../tasks/errors.ts';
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
import {
  EXPECTED,
  type Folders,
  MAIN,
  readablePath,
} from './workspace.ts';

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
  const expected = await prepare(host, id);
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

/**
 * Reads the files first: a wrong folder must fail before the claim,
 * and the program must not get to rewrite its own test. Returns the
 * output that the task must show, if any.
 */
async function prepare(
  host: Host,
  id: string,
): Promise<string | undefined> {
  if (id !== 'check' && id !== 'run') return undefined;
  await readNeeded(host, MAIN);
  const expected = await readNeeded(host, EXPECTED);
  return id === 'run' ? expected : undefined;
}

async function readNeeded(host: Host, name: string): Promise<string> {
  try {
    return await readText(await readablePath(host, name));
  } catch (error) {
    const why = hasCode(error, 'ENOENT')
      ? 'It is missing.'
      : messageOf(error);
    const file = join(host.workspace, name);
    throw new Error(`The task needs ${file}. ${why}`, { cause: error });
  }
}
