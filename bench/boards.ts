// Random boards, and opening one in the lesson `load` as a reader does.

import type { Page } from '@playwright/test';
import type { Board } from '../src/tasks/board.ts';

/** A new graph every time, so that nothing can be tuned to it. */
export function randomBoard(size: number): string {
  const board: Board = { version: 1, revision: size, tasks: {} };
  for (let index = 0; index < size; index++) {
    const id = `task-${index}`;
    board.tasks[id] = {
      id,
      subject: `Do part ${index} of the work`,
      description: 'What this task is about, at some length. '.repeat(5),
      status: 'pending',
      owner: null,
      blocked_by: Object.keys(board.tasks).filter(() => Math.random() < 2 / index),
      result: '',
    };
  }
  return JSON.stringify(board, null, 2);
}

/** Gives the time until the figure is ready. */
export async function openBoard(page: Page, text: string): Promise<number> {
  const { ready } = await page.evaluate((text) => {
    const input = reader.part<HTMLInputElement>('input[type=file]');
    const choice = new DataTransfer();
    choice.items.add(new File([text], 'tasks.json'));
    input.files = choice.files;
    return reader.timeRun(() => input.dispatchEvent(new Event('change', { bubbles: true })));
  }, text);
  return ready;
}
