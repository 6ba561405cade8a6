// What a reader of the built-in course is shown: where links land, and how errors are told.

import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Code } from '../../src/figure/code-to-run.svelte.ts';
import { describeOutcome } from '../../src/figure/outcome-words.ts';
import { cursorFor } from '../../src/figure/place.ts';
import { recordRun } from '../../src/figure/run.ts';
import { WORDS } from '../../src/figure/words.ts';
import { placeOfLink } from '../../src/lesson/prose-link.ts';
import { sitesWithText } from '../../src/replay/lines.ts';
import { functionOf, siteOf } from '../../src/replay/route.ts';
import { lessonNamed } from './lessons.ts';

const IDS = readdirSync(new URL('../../lessons', import.meta.url)).filter(
  (name) => name !== 'common' && !name.includes('.'),
);

function open(id: string) {
  const { lesson, prose, engine } = lessonNamed(id);
  const code = new Code(lesson.sources, engine(), true);
  const runOf = (name?: string, plan?: string) =>
    recordRun(
      code,
      lesson.scenarios.find((one) => one.id === name)!,
      plan,
    );
  return { prose, runOf };
}

// A short piece of text can also match a line in some helper that happens to run earlier.
test.each(IDS)(
  '%s: links land in the focus or on a caption, alike in each language',
  async (id) => {
    const { prose, runOf } = open(id);
    const [en, zh] = prose.map(({ links }) => links.map(({ href }) => href));
    expect(zh).toEqual(en);
    for (const place of en.map(placeOfLink).filter((place) => place?.at)) {
      const run = await runOf(place.scenario, place.plan);
      const { trace, code, scenario } = run;
      const { step } = cursorFor(run, place);
      const captioned = scenario.captions.flatMap(({ at, file }) =>
        at ? sitesWithText(trace, code.lines, at, file) : [],
      );
      const { name } = functionOf(trace, siteOf(trace, step));
      const inStory = name === scenario.focus || captioned.includes(trace.steps.site[step]);
      expect.soft(inStory, `"${place.at}" lands in ${name}`).toBe(true);
    }
  },
);

test('every code of a TaskError has its Chinese sentence', () => {
  const source = readFileSync(new URL('../../src/tasks/errors.ts', import.meta.url), 'utf8');
  const codes = [...source.matchAll(/^ {2}\| '(\w+)'/gm)].map(([, code]) => `TaskError ${code}`);
  const told = Object.keys(WORDS.zh.causes).filter((key) => key.startsWith('TaskError'));
  expect(told.sort()).toEqual(codes.sort());
});

test.each([
  ['claim', 'ready', '0.read=EIO', '任务文件读不出来，或者内容不合法。'],
  ['claim', 'ready', '0.fsync2=EIO', '文件已替换，但未必已经落盘。'],
  ['save', 'in_place', '0.write=ENOSPC', '磁盘已满。'],
  ['tools', 'deny', undefined, '进程以非零的退出码结束。'],
])('%s/%s with the plan %s names its cause in Chinese', async (id, scenario, plan, sentence) => {
  const { ends } = describeOutcome(await open(id).runOf(scenario, plan), WORDS.zh);
  expect(ends[0].sentence).toBe(sentence);
});

test('an exit code comes with what the process said last', async () => {
  const { ends } = describeOutcome(await open('tools').runOf('deny'), WORDS.en);
  expect(ends[0].said).toContain('Permission denied');
});

test('the first lesson, whose board is only in memory, prints nothing about a file', async () => {
  const { trace } = await open('ready').runOf('start');
  expect(trace.output.map(({ text }) => text)).toEqual(['Ready: ["check"]\n']);
});
