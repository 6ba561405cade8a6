// The same worker, for a user who does not allow the run.

import { work } from '../../src/agent/work.ts';
import { host } from './host.ts';

const { completed } = await work({ ...host, gate: async () => 'deny' });
process.exitCode = completed ? 0 : 1;
