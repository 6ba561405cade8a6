// Keeps the first half of the file, as a broken download might.

import { stat, truncate } from 'node:fs/promises';

const { size } = await stat('.tasks/tasks.json');
await truncate('.tasks/tasks.json', Math.floor(size / 2));
