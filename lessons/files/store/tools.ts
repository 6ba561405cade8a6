// The folder of tasks as five tools. The host binds the owner.

import { describeCompletion } from '../../../src/agent/task-tools.ts';
import {
  list,
  optional,
  text,
  type Tool,
} from '../../../src/agent/tool.ts';
import { claimTask } from './claim.ts';
import { completeTask } from './complete.ts';
import { createTask, type NewTask } from './create.ts';
import { listTasks, loadTask } from './load.ts';
import { formatTask, type Task } from './task.ts';

type Named = { task_id: string };

const BY_ID = { task_id: text('An id that create_task gave.') };
const MARKS = { pending: '○', in_progress: '●', completed: '✓' };

export function folderTools(dir: string, owner: string): Tool[] {
  return [
    {
      name: 'create_task',
      description: 'Add a pending task. The result holds its id.',
      parameters: {
        subject: text('The task in a few words.'),
        description: optional(text('Enough for a stranger to do it.')),
        blockedBy: optional(list('The ids that it must wait for.')),
      },
      async run(input: NewTask) {
        const task = await createTask(dir, input);
        return `Created ${task.id}: ${task.subject}`;
      },
    },
    {
      name: 'list_tasks',
      description: 'List every task in brief.',
      parameters: {},
      async run() {
        return describeTasks(await listTasks(dir));
      },
    },
    {
      name: 'get_task',
      description: 'Read one task in full.',
      parameters: BY_ID,
      async run({ task_id }: Named) {
        return formatTask(await loadTask(dir, task_id));
      },
    },
    {
      name: 'claim_task',
      description: 'Take a ready task. Do this before you work on it.',
      parameters: BY_ID,
      async run({ task_id }: Named) {
        const task = await claimTask(dir, task_id, owner);
        return `Claimed ${task.subject}.`;
      },
    },
    {
      name: 'complete_task',
      description: 'Finish a task that you claimed.',
      parameters: BY_ID,
      async run({ task_id }: Named) {
        const done = await completeTask(dir, task_id, owner);
        const unlocked = done.unlocked.map((task) => task.subject);
        return describeCompletion(done.task.subject, unlocked);
      },
    },
  ];
}

export function describeTasks(tasks: Task[]): string {
  const lines = tasks.map(({ id, subject, status, blockedBy }) => {
    const after = blockedBy.map((other) => `, after ${other}`).join('');
    return `${MARKS[status]} ${subject} (${id}${after})`;
  });
  return lines.join('\n') || 'No tasks.';
}
