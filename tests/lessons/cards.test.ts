// The search's cards: outcomes that read the same are one card, and no others are.

import { expect, test } from 'vitest';
import { mergeAlike } from '../../src/figure/search/alike.ts';
import { cardsOf, type Card } from '../../src/figure/search/cards.ts';
import type { FaultKind } from '../../src/trace/faults.ts';
import type { FoundOutcome } from '../../src/trace/outcome.ts';
import type { Language } from '../../src/trace/words.ts';
import { figureNamed, show } from './figures.ts';

async function cardsUnder(fault: FaultKind, id: string, language: Language): Promise<Card[]> {
  const { run } = await show(figureNamed(id), {});
  const options = { faults: [fault], rule: run.chosen.rule?.file, seconds: 100 };
  const { outcomes } = await run.code.engine.explore({ ...run.spec, plan: undefined }, options);
  return cardsOf(run, mergeAlike(outcomes), language);
}

test.each(['save', 'claim', 'config'])('no two cards of %s read the same', async (id) => {
  // Chinese quotes no message, so it has the least to tell cards apart by.
  const read = (await cardsUnder('error', id, 'zh')).map(({ facts }) => JSON.stringify(facts));
  expect(read).toEqual([...new Set(read)]);
});

test('a card names the other errors and calls that lead to it', async () => {
  const cards = await cardsUnder('error', 'save', 'en');
  const failed = cards.filter(({ facts }) => facts.some(({ end }) => end?.includes('save_failed')));
  expect(failed).toHaveLength(1);
  expect(failed[0].likewise).toMatch(/^Likewise with ENOSPC or EACCES, and at .*rename/);
});

test('a fault on a card is a whole clause', async () => {
  const cards = await cardsUnder('kill', 'claim', 'en');
  expect(cards.flatMap(({ faults }) => faults)).toContainEqual(
    expect.stringMatching(/^the process is killed at \w+$/),
  );
});

test('a card leads with what the recovery found, and tells of bytes in words', async () => {
  const cards = await cardsUnder('power', 'log', 'en');
  const leads = new Set(cards.map(({ facts }) => facts[0].text));
  expect(leads).toEqual(new Set(['found ["a=1"]', 'found ["a=1","b=2"]']));
  const facts = cards.flatMap(({ facts }) => facts);
  const logs = facts.filter(({ name }) => name === 'wal.log').map(({ text }) => text);
  expect(logs).toContain('as it was, and 8 bytes more');
  expect(logs).toContainEqual(expect.stringMatching(/^may vary\. In this replay: as it was/));
  expect(logs.join()).not.toMatch(/\b[\da-f]{2} [\da-f]{2}\b/);
  expect(new Set(facts.flatMap(({ end }) => end ?? []))).toEqual(new Set(['stopped by the cut']));
});

function printing(plan: string, text: string, files: Record<string, string> = {}): FoundOutcome {
  const disk = { files, bytes: {}, folders: [], links: {} };
  return { ...disk, plan, output: [text], stderr: [''], ends: ['returned'], errors: [null] };
}

test.each([
  [1, 'EIO', 'EACCES'],
  [
    1,
    "OSError: [Errno 5] Input/output error: 'a'",
    "PermissionError: [Errno 13] Permission denied: 'a'",
  ],
  [2, 'EIO, so I try again', 'EACCES, so I give up'],
  [2, 'EIO', 'ENOSPC'],
])('%i of “%s” under EIO and “%s” under EACCES', (count, first, second) => {
  const outcomes = [printing('0.open=EIO', first), printing('0.open=EACCES', second)];
  expect(mergeAlike(outcomes)).toHaveLength(count);
});

test('outcomes that leave different disks stay apart', () => {
  const outcomes = [printing('0.open=EIO', 'EIO'), printing('0.write=EIO', 'EIO', { a: '' })];
  expect(mergeAlike(outcomes)).toHaveLength(2);
});
