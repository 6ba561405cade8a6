// schema and docs are ready, and api waits for schema.
// Their ids are fixed here so that they are easy to tell apart.

import { createTask } from './store/create.ts';

const api = { subject: 'api', blockedBy: ['task_aaaaaaaa'] };
await createTask(
  '.tasks',
  { subject: 'schema' },
  () => 'task_aaaaaaaa',
);
await createTask('.tasks', { subject: 'docs' }, () => 'task_bbbbbbbb');
await createTask('.tasks', api, () => 'task_cccccccc');
