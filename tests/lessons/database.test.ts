// The third series: the search finds each fault and clears its twin, and wrong answers are refused.

import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { PythonProgram } from '../../src/languages/of-lesson.ts';
import { engineOf } from '../../src/lesson/engine.ts';
import { gradeChallenge, searchOptionsOf } from '../../src/lesson/grade.ts';
import { loadLesson } from '../../src/lesson/load/lesson.ts';
import { createReader } from '../../src/lesson/load/reader.ts';

const lessonNamed = (id) =>
  loadLesson(fileURLToPath(new URL(`../../lessons/${id}`, import.meta.url)), createReader());

/** A search stops once it has found the `wanted` complaint. */
function searcherOf(program, wanted?) {
  const engine = engineOf(program);
  const stop = new AbortController();
  function onProgress({ found }) {
    if (wanted && found.some(({ complaint }) => complaint?.en.includes(wanted))) stop.abort();
  }
  return (spec, options) =>
    engine.explore(spec, { ...options, seconds: 100 }, onProgress, stop.signal);
}

const LOST = 'the claim is lost';
const CORRUPT = 'The database is corrupt';

test.each([
  ['flock', 'killed', undefined],
  ['flock', 'tidy', 'the same task'],
  ['flock', 'kept', undefined],
  ['flock', 'opposite', 'waits for ever'],
  ['flock', 'ordered', undefined],
  ['statement', 'check', 'Both are told'],
  ['statement', 'begin', 'database is locked'],
  ['statement', 'immediate', undefined],
  ['statement', 'one', undefined],
  ['commit', 'commit', undefined],
  ['commit', 'full', LOST],
  ['commit', 'off', CORRUPT],
  ['wal', 'full', undefined],
  ['wal', 'normal', LOST],
  ['wal', 'off', CORRUPT],
])('%s/%s: %s', { timeout: 200_000 }, async (id, name, complaint) => {
  const { lesson, program } = lessonNamed(id);
  const scenario = lesson.scenarios.find((one) => one.id === name);
  const search = searcherOf(program, complaint);
  const { complete, outcomes } = await search(scenario.spec, searchOptionsOf(scenario));
  const complaints = outcomes.flatMap((outcome) => outcome.complaint?.en ?? []);
  if (complaint) expect(complaints.join()).toContain(complaint);
  else expect([complete, complaints]).toEqual([true, []]);
});

const CHECKPOINT = 'db.execute("pragma wal_checkpoint"); ';
const COPY = 'import shutil; shutil.copyfile("tasks.db", target)';
const VACUUM = 'db.execute("vacuum into ?", [target])';
const GUARDED = `db.execute("commit"); task = task if db.execute(TAKE + " and status = 'pending'", [owner, task]).rowcount else None; db.execute("begin")`;

test.each([
  ['flock', 'os.path.samestat(os.stat(path), os.fstat(lock))', 'path.exists()', 'Two workers'],
  ['flock', 'if is_named(path, lock)', 'if True', 'Two workers'],
  ['flock', 'path.unlink(', 'fcntl.flock(lock, fcntl.LOCK_UN); path.unlink(', 'Two workers'],
  ['flock', 'path.unlink(missing_ok=True)', 'pass', 'left behind'],
  ['statement', 'begin immediate', 'begin', 'database is locked'],
  ['statement', 'db.execute("commit")', 'pass', 'Both are told'],
  ['statement', 'db.execute(TAKE, [owner, task])', GUARDED, 'found no task'],
  ['statement', 'row[0] if row else None', '"run"', 'Both are told'],
  ['statement', 'row[0] if row else None', 'None', 'found no task'],
  ['statement', '[owner, task]', '["worker-a", task]', LOST],
  ['commit', '= extra', '= full', LOST],
  [
    'commit',
    'db.execute(CLAIM',
    'db.execute("commit"); db.execute("begin"); db.execute(CLAIM',
    'without',
  ],
  ['commit', 'db.execute(COMPLETE, [old])', 'pass', 'without the other'],
  ['commit', '[owner, new]', '["worker-a", "report"]', LOST],
  ['wal', VACUUM, CHECKPOINT + COPY, 'lacks a claim'],
  ['wal', '[target]', '["backup.db"]', 'No backup'],
])(
  'in %s, the solution with %j changed to %j fails',
  { timeout: 200_000 },
  async (id, from, to, complaint) => {
    const { lesson, program } = lessonNamed(id);
    const { file, solution } = lesson.challenge;
    expect(solution).toContain(from);
    const edited = new PythonProgram({ ...program.sources, [file]: solution.replace(from, to) });
    expect(await gradeChallenge(lesson.challenge, searcherOf(edited))).toMatchObject({
      passed: false,
      complaint: { en: expect.stringContaining(complaint) },
    });
  },
);
