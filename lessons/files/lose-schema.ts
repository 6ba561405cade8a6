// Someone tidies up, and deletes the file of schema.

import { unlink } from 'node:fs/promises';

await unlink('.tasks/task_aaaaaaaa.json');
