// The same tools are on offer, and the model simply does the job.

import type { Calls } from '../../src/agent/script.ts';
import { replay } from './agent.ts';
import { editNote, readNote, writeNote } from './calls.ts';

function* notUsed(): Calls {
  yield* writeNote();
  yield* editNote();
  const text = yield* readNote();
  return `The note says "${text}".`;
}

await replay(notUsed);
