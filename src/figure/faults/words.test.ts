import { expect, test } from 'vitest';
import { FAULT_ROWS } from '../../trace/faults.ts';
import { FAULT_WORDS } from './words.ts';

test.each(Object.entries(FAULT_WORDS))('%s has words for every fault of the menu', (_, words) => {
  const offered = FAULT_ROWS.flatMap((row) => row.usual.map(row.write));
  expect(offered.filter((fault) => !(fault in words.codes || fault in words.choices))).toEqual([]);
});
