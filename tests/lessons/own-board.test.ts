// The operations that the load lesson offers on a reader's own tasks.json.

import { expect, test } from 'vitest';
import { outcomeOf } from '../../src/trace/outcome-of.ts';
import { lessonNamed } from './lessons.ts';

test('a board saved with a byte order mark and CRLF takes each operation in turn', async () => {
  const { lesson, engine } = lessonNamed('load');
  const { path, operations } = lesson.ownFiles;
  const { run } = engine();
  let files = { [path]: '\ufeff{\r\n\t"version": 1, "revision": 0, "tasks": {}\r\n}\r\n' };

  for (const [id, args, printed] of [
    ['load', [], 'Ready: nothing'],
    ['create', ['a', '读一遍 🙂', ''], 'Added a'],
    ['create', ['b', 'Second', ' a，'], 'Added b'],
    ['load', [], 'Ready: a'],
    ['claim', ['a', 'me'], 'me claimed a'],
    ['complete', ['a', 'me', 'Done'], 'Unlocked: b'],
  ]) {
    const { spec, fields } = operations.find((each) => each.id === id);
    expect(fields).toHaveLength(args.length);
    const outcome = outcomeOf(await run({ files, stages: [[{ ...spec.stages[0][0], args }]] }));
    expect(outcome.output).toEqual([`${printed}\n`]);
    files = outcome.files;
  }
  expect(JSON.parse(files[path]).tasks.a.subject).toBe('读一遍 🙂');
});
