// The same plan, but the model takes ③ as soon as it is ready.

import type { Calls } from '../../src/agent/script.ts';
import { replay } from './agent.ts';
import {
  doTask,
  editNote,
  create,
  readNote,
  writeNote,
} from './calls.ts';

function* readFirst(): Calls {
  const write = yield* create('① write');
  const edit = yield* create('② edit', write);
  const earlyRead = yield* create('③ read', write);
  const read = yield* create('④ read', edit);

  yield* doTask(write, writeNote());
  const early = yield* doTask(earlyRead, readNote());
  yield* doTask(edit, editNote());
  const late = yield* doTask(read, readNote());
  return `③ read "${early}", and ④ read "${late}".`;
}

await replay(readFirst);
