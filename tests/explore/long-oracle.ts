// The comparison with real Node, at length: `npx tsx tests/explore/long-oracle.ts SEED PROGRAMS ROUNDS`.

import { compareWithNode, racyPrograms } from './real-node.ts';

const [seed = 1, count = 200, rounds = 10] = process.argv.slice(2).map(Number);
const totals = { known: 0, real: 0, missed: 0, unfinished: 0 };
for (const bodies of racyPrograms(seed, count)) {
  const { complete, known, real, missed } = await compareWithNode(bodies, rounds);
  totals.known += known;
  totals.real += real;
  totals.missed += missed.length;
  if (!complete) totals.unfinished++;
  if (missed.length > 0) console.log(JSON.stringify(bodies), missed);
}
console.log(
  `${count} programs ran ${rounds} times each. Node gave ${totals.real} outcomes, and the search ` +
    `${totals.known}. It missed ${totals.missed}, and left ${totals.unfinished} searches unfinished.`,
);
process.exitCode = totals.missed > 0 ? 1 : 0;
