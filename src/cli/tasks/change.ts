// `stepboard tasks init`, `create`, `claim` and `complete`: the changes that a person makes.

import { init } from '../../agent/init.ts';
import { describeCompletion } from '../../agent/task-tools.ts';
import type { Folders } from '../../agent/workspace.ts';
import { openBoard } from '../../tasks/open.ts';
import type { Answer } from './respond.ts';
import { boardLines, withReady } from './show.ts';

interface Target {
  store: string;
  task: string;
}

export async function initialize(folders: Folders): Promise<Answer> {
  const added = await init(folders);
  const board = await openBoard(folders.store).read();
  const news = added.length > 0 ? `Added ${added.join(', ')}.` : 'Nothing was missing.';
  return {
    lines: [news, '', ...boardLines(folders.store, board)],
    data: { added, ...withReady(board) },
  };
}

export async function create(
  options: Target & { subject: string; description?: string; after?: string[] },
): Promise<Answer> {
  const { store, task: id, subject, description, after } = options;
  const task = await openBoard(store).create({ id, subject, description, blockedBy: after });
  return { lines: [`Created ${task.id}.`], data: { task } };
}

export async function claim(options: Target & { owner: string }): Promise<Answer> {
  const task = await openBoard(options.store).claim(options.task, options.owner);
  return { lines: [`Claimed ${task.id} for ${task.owner}.`], data: { task } };
}

export async function complete(
  options: Target & { owner: string; result: string },
): Promise<Answer> {
  const { store, task, owner, result } = options;
  const completion = await openBoard(store).complete(task, owner, result);
  return { lines: [describeCompletion(task, completion.unlocked)], data: completion };
}
