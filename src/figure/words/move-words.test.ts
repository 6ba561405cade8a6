// A call has one name: the one on the timeline and in a plan.

import { expect, test } from 'vitest';
import type { Move } from '../../trace/trace.ts';
import { LANGUAGES } from '../../trace/words.ts';
import { describeCall, nameCall } from './move-words.ts';

const OPS = ['unlink', 'rmdir', 'fsync', 'mkdir', 'readdir', 'stat', 'read', 'truncate'];

test.each(LANGUAGES)('the fault menu and a lane name a call by its op, in %s', (language) => {
  for (const op of OPS) {
    const move = { op, path: 'job/a.txt' } as Move;
    expect(nameCall(move, language)).toBe(`${op} a.txt`);
    expect(describeCall(move, language)).toContain(`${op} a.txt`);
  }
  expect(nameCall({ op: 'rename', path: 'a', to: 'b' } as Move, language)).toBe('rename a → b');
  expect(nameCall({ op: 'timer', delay: 0 } as Move, language)).toBe('timer 0 ms');
});
