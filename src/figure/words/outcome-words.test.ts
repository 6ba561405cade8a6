import { expect, test } from 'vitest';
import { recorded } from '../../../tests/recorded.ts';
import { describeOutcome } from './outcome-words.ts';
import { WORDS } from './words.ts';

async function outcomeOf(source) {
  const { trace, page } = await recorded(source);
  return describeOutcome({ trace, firstPage: page, route: {}, scenario: {} }, WORDS.en);
}

test('the outcome quotes every line that was printed', async () => {
  const { printed } = await outcomeOf("console.log('won');\nconsole.log('No tasks.');");
  expect(printed).toEqual([{ text: 'won\nNo tasks.' }]);
});

test('the outcome quotes what was printed before a throw', async () => {
  const { ends } = await outcomeOf("console.log('won');\nthrow new Error('late');");
  expect(ends).toMatchObject([{ said: 'won', error: { message: 'late' }, failed: true }]);
});

test('of a flood of output, the outcome says how much it leaves out', async () => {
  const { printed } = await outcomeOf('for (let n = 1; n <= 250; n++) console.log(n);');
  expect(printed[0].text).toMatch(/^1\n2\n.*\n200\n… and 50 more lines$/s);
});

test('a file that two panels show is spoken of once', async () => {
  const { trace, page } = await recorded("import fs from 'node:fs';\nfs.writeFileSync('a', '1');");
  const factsWith = (paths) =>
    describeOutcome({ trace, firstPage: page, route: { paths }, scenario: {} }, WORDS.en).data;
  expect(factsWith(['a'])).toContain('`a`');
  expect(factsWith(['a', 'a'])).toBe(factsWith(['a']));
});

test.each([
  ['0.mkdir=kill', 'The process was killed before `mkdir`.'],
  ['0.mkdir=effect 0.mkdir=kill', 'The process was killed just after `mkdir` took effect.'],
  ['0.mkdir=effect 0.mkdir=power', 'The power was cut just after `mkdir` took effect.'],
  ['0.mkdir=effect 0.mkdir 0.mkdir2=kill', 'The process was killed before `mkdir`.'],
  ['end=power', 'The power was cut after the end.'],
])('under %s the outcome says on which side of the call the fault fell', async (plan, sentence) => {
  const source = "import fs from 'node:fs/promises';\nawait fs.mkdir('a');\nawait fs.mkdir('b');";
  const { trace, page } = await recorded(source, undefined, { plan });
  const { facts } = describeOutcome({ trace, firstPage: page, route: {}, scenario: {} }, WORDS.en);
  expect(facts).toContain(sentence);
});

test.each([
  ['a file that is too large', 17e6, undefined, true],
  ['a short write', 10, '0.write=short', false],
])('%s is blamed on the disk’s limit, or not', async (_, size, plan, isBlamed) => {
  const source = `import fs from 'node:fs';\nfs.writeFileSync('a', Buffer.alloc(${size}));`;
  const { trace, page } = await recorded(source, undefined, { plan });
  const { facts } = describeOutcome({ trace, firstPage: page, route: {}, scenario: {} }, WORDS.en);
  expect(trace.moves.map(({ error }) => error)).toContain('ENOSPC');
  expect(facts.includes(WORDS.en.limits.disk)).toBe(isBlamed);
});
