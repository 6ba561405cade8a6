// A model that tries to claim run under another name.

import {
  call,
  type Calls,
  scriptedModel,
} from '../../src/agent/script.ts';
import { work } from '../../src/agent/work.ts';
import { host } from '../common/host.ts';

function* forger(): Calls {
  const input = { task_id: 'run', owner: 'admin' };
  const result = yield call('task_claim', input);
  return result.is_error ? `Refused: ${result.content}` : 'I am admin.';
}

const model = scriptedModel(forger);
const { completed } = await work({ ...host, model });
process.exitCode = completed ? 0 : 1;
