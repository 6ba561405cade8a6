// Twenty-one calls: a mistake in the plan, and a tidy end all the same.

import { call, type Calls, need } from '../../src/agent/script.ts';
import { replay } from './agent.ts';
import {
  create,
  doTask,
  editNote,
  readNote,
  writeNote,
} from './calls.ts';

function* recorded(): Calls {
  const write = yield* create('① write');
  const edit = yield* create('② edit', write);
  const earlyRead = yield* create('③ read', write);
  const read = yield* create('④ read', edit);

  yield* doTask(write, writeNote());
  yield* doTask(edit, editNote());
  const text = yield* doTask(read, readNote());
  yield* need('list_tasks');

  const cleanUp = yield* create('⑤ clean-up');
  yield* doTask(earlyRead);
  yield* doTask(cleanUp);
  yield call('complete_task', { task_id: cleanUp });
  yield* need('list_tasks');
  return `The note says "${text}".`;
}

await replay(recorded);
