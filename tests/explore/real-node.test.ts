import { expect, test } from 'vitest';
import { compareWithNode, racyPrograms } from './real-node.ts';

test.each(racyPrograms(1, 12).map((bodies) => [bodies]))(
  'every outcome on real Node is among the search’s: %j',
  async (bodies) => {
    expect(await compareWithNode(bodies, 4)).toMatchObject({ complete: true, missed: [] });
  },
);
