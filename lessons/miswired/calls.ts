// The calls that the three scripts are made of.

import { type Calls, need } from '../../src/agent/script.ts';

const path = 'note.txt';

export function writeNote(): Calls {
  return need('write_file', { path, content: 'draft' });
}

export function editNote(): Calls {
  const change = { old_text: 'draft', new_text: 'final' };
  return need('edit_file', { path, ...change });
}

export function readNote(): Calls {
  return need('read_file', { path });
}

/** The id is random, so the script must take it from the result. */
export function* create(
  subject: string,
  ...blockedBy: string[]
): Calls {
  const created = yield* need('create_task', { subject, blockedBy });
  return created.split(/[ :]/)[1];
}

/** Claims a task, does its job if it has one, and completes it. */
export function* doTask(task_id: string, job?: Calls): Calls {
  yield* need('claim_task', { task_id });
  const result = job ? yield* job : '';
  yield* need('complete_task', { task_id });
  return result;
}
