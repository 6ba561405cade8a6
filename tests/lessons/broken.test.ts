// A lesson's rules and captions stay true under a fault that its author did not plan.

import { expect, test } from 'vitest';
import type { Place } from '../../src/figure/api.ts';
import type { Run } from '../../src/figure/state/run.ts';
import { storyOf } from '../../src/figure/race/story.ts';
import { sequenceAt } from '../../src/figure/race/sequence.ts';
import { breakMove, type Breakage } from '../../src/replay/faults.ts';
import { say } from '../../src/trace/words.ts';
import { figureNamed, show } from './figures.ts';

/** As the menu does it, at a call such as `1.unlink2`. A trial's name starts with a slash. */
async function broken(id: string, name: string, call: string, breakage: Breakage) {
  const place: Place =
    name[0] === '/' ? { scenario: 'challenge', trial: name.slice(1) } : { scenario: name };
  const figure = figureNamed(id);
  const { trace }: Run = (await show(figure, place)).run;
  const at = trace.moves.findIndex(({ process, op, nth }) => `${process}.${op}${nth}` === call);
  await show(figure, { ...place, plan: breakMove(trace, at, at, breakage).plan });
  figure.command('run');
  return figure.shown!;
}

test.each<[string, string, string, Breakage, string?]>([
  ['stale', 'board', '1.unlink2', 'kill', undefined],
  ['stale', 'board', '1.unlink2', 'EIO', undefined],
  ['stale', 'takeover', '0.unlink1', 'kill', 'Two workers hold the lock at once.'],
  ['stale', 'free', '0.write1', 'kill', 'Nobody got the lock and did the work.'],
  ['config', '/two', '1.rename1', 'kill', undefined],
  ['full', 'short', '0.unlink1', 'kill', 'The save did not return, and the old notes are gone.'],
  ['claim', '/works', '0.rename1', 'killAfter', '`run` is ready, but the claim did not return.'],
  [
    'complete',
    '/several',
    '0.rename1',
    'kill',
    'The run ended with no list of ids from unlockedBy.',
  ],
  [
    'lock',
    '/same_task',
    '1.read1',
    'EIO',
    'worker-b gets bad_board, which is neither a win nor a lost race.',
  ],
])('%s, %s: the rule under %s=%s', async (id, name, call, breakage, complaint) => {
  const { run } = await broken(id, name, call, breakage);
  expect(run.complaint && say(run.complaint, 'en')).toBe(complaint);
});

test.each<[string, string, string, Breakage, RegExp]>([
  ['full', 'short', '0.fsync1', 'EIO', /sync succeeds/],
  ['full', 'mended', '0.write1', 'EIO', /second write/],
  ['restart', 'killed_before_run', '0.spawn1', 'mend', /^This scenario kills/],
])(
  '%s, %s: no caption tells of the author’s run under %s=%s',
  async (id, name, call, how, claim) => {
    const { run } = await broken(id, name, call, how);
    expect(
      run.captions.texts.map((text) => say(text, 'en')).filter((text) => claim.test(text)),
    ).toEqual([]);
  },
);

test('a rename that is refused finds its new name taken, and not its old one', async () => {
  const shown = await broken('stale', 'board', '1.readdir1', 'killAfter');
  const { rows } = sequenceAt(storyOf(shown.run), shown, 'en');
  expect(rows.filter(({ text }) => /finds \.lock-/.test(text))).toEqual([]);
});
