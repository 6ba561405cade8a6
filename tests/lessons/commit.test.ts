// What the lesson on SQLite's commit says of each call is what that call does.

import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { engineOf } from '../../src/lesson/engine.ts';
import { loadLesson } from '../../src/lesson/load/lesson.ts';
import { createReader } from '../../src/lesson/load/reader.ts';
import { namedCalls } from '../../src/replay/named-calls.ts';

const folder = fileURLToPath(new URL('../../lessons/commit', import.meta.url));
const { lesson, program } = loadLesson(folder, createReader());
const engine = engineOf(program);
const [{ spec, captions }] = lesson.scenarios;

test('Step stops at the parts of a commit, and only the deletion decides it', async () => {
  const { trace } = await engine.record(spec, []);
  const stops = [];
  for (const { call, label, move } of namedCalls(
    trace,
    captions.filter((one) => 'call' in one),
  )) {
    const { output } = (await engine.record({ ...spec, plan: `${call}=kill` }, [])).trace;
    const { op, path } = trace.moves[move];
    stops.push(`${label.en}: ${op} ${path}, ${/pending|in_progress/.exec(output[0].text)}`);
  }
  expect(stops).toEqual([
    'lock: fcntl tasks.db, pending',
    'copy: write tasks.db-journal, pending',
    'sync: fsync tasks.db-journal, pending',
    'seal: write tasks.db-journal, pending',
    'header: write tasks.db, pending',
    'table: write tasks.db, pending',
    'index: write tasks.db, pending',
    'sync: fsync tasks.db, pending',
    'delete: unlink tasks.db-journal, pending',
    'sync: fsync ., in_progress',
    'unlock: fcntl tasks.db, in_progress',
  ]);
}, 60_000);
