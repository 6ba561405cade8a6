// The agent's host in this page. `stepboard tasks work` has another.

import { startProgram } from 'stepboard:machine';
import { scriptedModel } from '../../src/agent/script.ts';
import type { Host } from '../../src/agent/worker.ts';
import { workerScript } from '../../src/agent/worker-script.ts';

export const host: Host = {
  store: '.tasks',
  workspace: 'workspace',
  owner: 'worker-a',
  model: scriptedModel(workerScript),
  gate: async () => 'allow',
  startProgram,
  hooks: [{ onStop: (ending) => console.log(ending.text) }],
};
