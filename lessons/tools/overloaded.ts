// The fifth request, the one after task_complete, meets a 529.

import type { Reply, Request } from '../../src/agent/messages.ts';
import { work } from '../../src/agent/work.ts';
import { host } from '../common/host.ts';

let requests = 0;

async function model(request: Request): Promise<Reply> {
  requests += 1;
  if (requests !== 5) return host.model(request);
  console.log('529: overloaded');
  throw Object.assign(new Error('Overloaded'), { status: 529 });
}

const { completed } = await work({ ...host, model });
console.log(`${requests} requests`);
process.exitCode = completed ? 0 : 1;
