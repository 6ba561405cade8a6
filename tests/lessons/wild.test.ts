// The second course: the search finds each fault in the unchanged package, and clears its twin.

import { expect, test } from 'vitest';
import { gradeChallenge } from '../../src/lesson/grade.ts';
import { NOTES } from '../../lessons/full/notes.js';
import { lessonNamed } from './lessons.ts';

test.each([
  ['config', 'plain', 'The settings are gone.'],
  ['config', 'lowdb_power', 'The settings are gone.'],
  ['config', 'lowdb_two', 'The file is damaged.'],
  ['config', 'atomic_power', undefined],
  ['config', 'atomic_two', undefined],
  ['full', 'short', 'It said “saved”, but the notes are not all there.'],
  ['full', 'older', 'It said “saved”, but the notes are not all there.'],
  ['full', 'atomically', 'It said “saved”, but the notes are not all there.'],
  ['full', 'mended', undefined],
  ['stale', 'takeover', 'Two workers hold the lock at once.'],
  ['stale', 'board', undefined],
  ['log', 'append', undefined],
  ['log', 'no_checksum', 'It found a record that nobody wrote.'],
  ['log', 'no_sync', 'b=2 was called stored, and is lost.'],
])('%s/%s: %s', async (id, name, complaint) => {
  const { lesson, engine } = lessonNamed(id);
  const { spec, faults, rule } = lesson.scenarios.find((one) => one.id === name);
  // proper-lockfile keeps its lock fresh on a timer, which multiplies the schedules.
  const wakeups = name === 'takeover' ? 0 : undefined;
  const { complete, outcomes } = await engine().search(spec, {
    faults,
    wakeups,
    rule: rule.file,
    seconds: 100,
  });
  const complaints = outcomes.flatMap((outcome) => outcome.complaint?.en ?? []);
  expect(complete).toBe(true);
  if (complaint) expect(complaints).toContain(complaint);
  else expect(complaints).toEqual([]);
});

test.each([
  ['config', 'await file.sync();', '', 'The settings are gone.'],
  ['config', '${process.pid}', '', 'A save failed'],
  ['config', "await rename(temporary, 'config.json');", '', 'holds neither'],
  ['config', 'writeFile(text)', `writeFile('{"theme":"dark"}')`, 'text that was given'],
  ['full', 'const fd', `bytes = Buffer.from(${JSON.stringify(NOTES)}); const fd`, 'were given'],
  ['stale', '${lock}/${holder}', '${lock}/101', 'Nobody got the lock'],
  [
    'stale',
    'await rm(`${lock}/${holder}`,',
    'if ((await readdir(lock))[0] === holder) for (const name of await readdir(lock)) await rm(`${lock}/${name}`,',
    'Two workers',
  ],
  [
    'log',
    "fs.truncateSync('wal.log', end)",
    "if (end < bytes.length) fs.writeFileSync('wal.log', bytes.subarray(0, end))",
    'x=700 was called stored',
  ],
  ['log', 'return texts;', "return ['a=1', 'b=2', 'c=3'];", 'nobody wrote'],
  ['log', 'return texts;', 'return texts.reverse();', 'out of order'],
  ['full', 'bytes, written)', 'bytes)', 'twice'],
  ['full', 'while (', 'if (', 'not all there'],
  ['full', "'notes.tmp', 'w'", "'notes.txt', 'w'", 'did not return'],
  ['stale', '!isDead(holder)', 'false', 'Two workers'],
  ['stale', '!isDead(holder)', 'true', 'Nobody got the lock'],
  ['stale', '`${lock}/${holder}`, {', 'lock, { recursive: true,', 'Two workers'],
  [
    'log',
    "truncateSync('wal.log', end)",
    "writeFileSync('wal.log', bytes.subarray(0, end))",
    'a=1',
  ],
  ['log', 'return texts;', 'return [];', 'a=1'],
])('in %s, the solution with %j changed to %j fails', async (id, from, to, complaint) => {
  const { lesson, engine } = lessonNamed(id);
  const { challenge } = lesson;
  expect(challenge.solution).toContain(from);
  const { search } = engine({ [challenge.file]: challenge.solution.replace(from, () => to) });
  const grade = await gradeChallenge(challenge, search);
  expect(grade).toMatchObject({
    passed: false,
    complaint: { en: expect.stringContaining(complaint) },
  });
});

test.each(['config', 'full', 'stale', 'log'])(
  'in %s, the solution still passes when the reader prints from it',
  async (id) => {
    const { lesson, engine } = lessonNamed(id);
    const { challenge } = lesson;
    const printing = challenge.solution.replace(/^export .*\{$/m, "$& console.log('here');");
    expect(printing).not.toBe(challenge.solution);
    const { search } = engine({ [challenge.file]: printing });
    expect(await gradeChallenge(challenge, search)).toMatchObject({ passed: true });
  },
);

test('an append that gives up on a failed call breaks no rule of the log', async () => {
  const { lesson, engine } = lessonNamed('log');
  const [{ spec, rule }] = lesson.scenarios;
  const { outcomes } = await engine().search(spec, { faults: ['error'], rule: rule.file });
  expect(outcomes.map(({ ends }) => ends[0])).toContain('threw');
  expect(outcomes.flatMap(({ complaint }) => complaint ?? [])).toEqual([]);
});
