// A task that nobody has started.

import type { Task } from '../../src/tasks/board.ts';

export function pending(
  id: string,
  subject: string,
  ...after: string[]
): Task {
  return {
    id,
    subject,
    description: '',
    status: 'pending',
    owner: null,
    blocked_by: after,
    result: '',
  };
}
