// What `stepboard tasks work` does: one process, one task.

import { work } from '../../src/agent/work.ts';
import { host } from './host.ts';

const { completed } = await work(host);
process.exitCode = completed ? 0 : 1;
