import { expect, test } from 'vitest';
import { recorded } from '../../../tests/recorded.ts';
import { describeOutcome } from '../words/outcome-words.ts';
import { WORDS } from '../words/words.ts';

const SOURCE = `import fs from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
while (await fs.mkdir('lock').catch(() => true)) await sleep(10);
await fs.writeFile('f', 'x');
await fs.rmdir('lock');`;

test.each([
  ['0.rename', '`a` came to no `rename`'],
  ['0.write3', '`a` came to only 1 `write`'],
  ['5.read', 'the run has no process 5'],
  ['end=power:nowhere@new', 'was not at risk'],
  ['0.mkdir 1.open', '`b` could not make that call at that point'],
])('the outcome says why %s is not met', async (plan, why) => {
  const stages = [['a', 'b'].map((name) => ({ file: 'main.ts', name }))];
  const { trace, page } = await recorded(SOURCE, undefined, { stages, plan });
  const { facts } = describeOutcome({ trace, firstPage: page, route: {}, scenario: {} }, WORDS.en);
  expect(facts).toContain(why);
  expect(trace.processes.map(({ end }) => end.kind)).toEqual(['returned', 'returned']);
});
