// What a reader of the built-in course is shown: where links land, and how errors are told.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Code } from '../../src/figure/state/code-to-run.ts';
import { describeOutcome } from '../../src/figure/words/outcome-words.ts';
import { cursorFor } from '../../src/figure/state/place.ts';
import { glossOf } from '../../src/figure/words/problem-words.ts';
import { recordRun } from '../../src/figure/state/run.ts';
import { WORDS } from '../../src/figure/words/words.ts';
import { placeOfLink } from '../../src/lesson/prose-link.ts';
import { sitesWithText } from '../../src/replay/lines.ts';
import { functionOf, siteOf } from '../../src/replay/route.ts';
import { IDS } from './figures.ts';
import { lessonNamed } from './lessons.ts';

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
      const { name, file } = functionOf(trace, siteOf(trace, step));
      const inFocus = scenario.focus ? name === scenario.focus : file === run.opening.file;
      const inStory = inFocus || captioned.includes(trace.steps.site[step]);
      expect.soft(inStory, `"${place.at}" lands in ${name}`).toBe(true);
    }
  },
);

// A step's number drifts when a helper changes, and the beat would then describe another turn.
test.each([
  ['ready', 2],
  ['tools', 3],
])('%s: the link with a step number lands on turn %i of its loop', async (id, turn) => {
  const { prose, runOf } = open(id);
  const [place] = prose[0].links.map(({ href }) => placeOfLink(href)).filter((one) => one?.step);
  const run = await runOf(place.scenario);
  const { site } = run.trace.steps;
  const { step } = cursorFor(run, place);
  expect(site.slice(0, step + 1).filter((other) => other === site[step])).toHaveLength(turn);
});

test('every code of a TaskError has its Chinese sentence', () => {
  const source = readFileSync(new URL('../../src/tasks/errors.ts', import.meta.url), 'utf8');
  const codes = [...source.matchAll(/^ {2}\| '(\w+)'/gm)].map(([, code]) => code);
  expect(codes).toContain('save_failed');
  const inChinese = (code) => glossOf({ name: 'TaskError', code, message: '' }, 'zh');
  expect(codes.filter((code) => !inChinese(code))).toEqual([]);
});

test.each([
  ['claim', 'ready', '0.read=EIO', '文件读不出来，或者不是合法的任务板。'],
  ['claim', 'ready', '0.fsync2=EIO', '文件已替换，但未必已经落盘。'],
  ['save', 'in_place', '0.write=ENOSPC', '磁盘已满。'],
  ['tools', 'deny', undefined, '进程以非零的退出码结束。'],
])('%s/%s with the plan %s names its cause in Chinese', async (id, scenario, plan, sentence) => {
  const { ends } = describeOutcome(await open(id).runOf(scenario, plan), WORDS.zh);
  expect(glossOf(ends[0].error, 'zh')).toBe(sentence);
});

test('an exit code comes with what the process said last', async () => {
  const { ends } = describeOutcome(await open('tools').runOf('deny'), WORDS.en);
  expect(ends[0].said).toContain('Permission denied');
});

test('the first lesson, whose board is only in memory, prints nothing about a file', async () => {
  const { trace } = await open('ready').runOf('start');
  expect(trace.output.map(({ text }) => text)).toEqual(['Ready: ["check"]\n']);
});
