// Sends the model to run too early, without the check that work makes.

import { runAgent } from '../../src/agent/loop.ts';
import { createWorker } from '../../src/agent/worker.ts';
import { host } from '../common/host.ts';

const { agent, prompt } = await createWorker(host, 'run');
await runAgent(agent, prompt);
