// The board as five tools. The host binds the board and the owner.

import { readyIds } from '../tasks/board.ts';
import { checkIds, findTask } from '../tasks/checks.ts';
import type { TaskBoard } from '../tasks/open.ts';
import { list, optional, text, type Tool } from './tool.ts';

type Named = { task_id: string };
type Creation = Named & {
  subject: string;
  description?: string;
  dependencies?: string[];
};

const TASK_ID = text('The id: a-z, 0-9 and "-", a letter first.');

/** No tool has an owner or a folder among its parameters. */
export function taskTools(board: TaskBoard, owner: string): Tool[] {
  return [
    createTool(board),
    listTool(board),
    getTool(board),
    claimTool(board, owner),
    completeTool(board, owner),
  ];
}

function createTool(board: TaskBoard): Tool {
  return {
    name: 'task_create',
    description: 'Add a pending task to the board.',
    parameters: {
      task_id: TASK_ID,
      subject: text('The task in a few words.'),
      description: optional(text('Enough for a stranger to do it.')),
      dependencies: optional(list('The ids that it must wait for.')),
    },
    async run(input: Creation) {
      const task = await board.create({
        id: input.task_id,
        subject: input.subject,
        description: input.description,
        blockedBy: input.dependencies,
      });
      return `Created ${task.id}.`;
    },
  };
}

function listTool(board: TaskBoard): Tool {
  return {
    name: 'task_list',
    description: 'List every task in brief, and those that are ready.',
    parameters: {},
    async run() {
      const current = await board.read();
      const tasks = Object.values(current.tasks).map((task) => {
        const { id, subject, status, owner, blocked_by } = task;
        return { id, subject, status, owner, blocked_by };
      });
      return JSON.stringify({ tasks, ready: readyIds(current) });
    },
  };
}

function getTool(board: TaskBoard): Tool {
  return {
    name: 'task_get',
    description: 'Read one task, with its description and its result.',
    parameters: { task_id: TASK_ID },
    async run({ task_id }: Named) {
      checkIds(task_id);
      return JSON.stringify(findTask(await board.read(), task_id));
    },
  };
}

function claimTool(board: TaskBoard, owner: string): Tool {
  return {
    name: 'task_claim',
    description: 'Take a ready task. Do this before you work on it.',
    parameters: { task_id: TASK_ID },
    async run({ task_id }: Named) {
      const task = await board.claim(task_id, owner);
      return `Claimed ${task.id} for ${task.owner}.`;
    },
  };
}

function completeTool(board: TaskBoard, owner: string): Tool {
  return {
    name: 'task_complete',
    description: 'Finish a task that you claimed, and store a result.',
    parameters: {
      task_id: TASK_ID,
      result: text('What came of it, for whoever works next.'),
    },
    async run({ task_id, result }: Named & { result: string }) {
      const { unlocked } = await board.complete(task_id, owner, result);
      return describeCompletion(task_id, unlocked);
    },
  };
}

export function describeCompletion(
  id: string,
  unlocked: string[],
): string {
  return `Completed ${id}. Unlocked: ${unlocked.join(', ') || 'none'}.`;
}
