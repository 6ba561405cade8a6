// Real SQLite under faults and races. What is right is SQLite's own account of its settings.

import { expect, test } from 'vitest';
import { run } from '../../src/machine/run.ts';
import { outcomeOf } from '../../src/trace/outcome-of.ts';
import { AROUND, BANK, TRANSFER, withdrawal } from './bank.ts';
import { copies, MAIN, runtimeOf } from './running.ts';

const [OLD, NEW] = ['(100, 100)\n', '(70, 130)\n'];

/** What the program said and the recovery found, with this fault at each such call in turn. */
async function faulted(mode: string, ops: string[], faults: string[]) {
  const runtime = await runtimeOf(TRANSFER, BANK);
  const spec = { ...AROUND, stages: [[{ ...MAIN, args: mode.split(' ') }]] };
  const moves = (await run(runtime, spec)).moves.filter(({ process }) => process === 0);
  const calls = ops.flatMap((op) =>
    moves.filter((move) => move.op === op).map((_, index) => `0.${op}${index + 1}`),
  );
  const seen = [];
  for (const plan of calls.flatMap((call) => faults.map((fault) => `${call}=${fault}`))) {
    const trace = await run(runtime, { ...spec, plan }).catch((error) => {
      // A survivor can be named only while its file is at risk.
      if (!plan.includes('@') || error.problem?.code !== 'bad_plan') throw error;
    });
    if (!trace) continue;
    const [said, found] = outcomeOf(trace).output;
    seen.push({ said, found });
  }
  return {
    addsUp: seen.every(({ found }) => found === OLD || found === NEW),
    doneHolds: seen.every(({ said, found }) => !said || found === NEW),
  };
}

test.each([
  { mode: 'delete off', addsUp: false, doneHolds: false },
  { mode: 'delete full', addsUp: true, doneHolds: false },
  { mode: 'delete extra', addsUp: true, doneHolds: true },
  { mode: 'wal normal', addsUp: true, doneHolds: false },
  { mode: 'wal full', addsUp: true, doneHolds: true },
])('power cuts in a transfer under $mode', async ({ mode, ...promises }) => {
  const cuts = ['power', 'power:bank.db@only1-16'];
  expect(await faulted(mode, ['fsync', 'unlink', 'close'], cuts)).toEqual(promises);
});

test.each(['delete off', 'wal off'])('no kill or failed call harms %s', async (mode) => {
  const promises = await faulted(mode, ['write', 'mmap'], ['kill', 'ENOSPC']);
  expect(promises).toEqual({ addsUp: true, doneHolds: true });
});

test.each([
  ['delete', 'begin'],
  ['wal', 'begin'],
  ['delete', 'begin immediate'],
  ['wal', 'begin immediate'],
])('two withdrawals in %s mode after %j lose no update', async (mode, begin) => {
  const setup = `${BANK['setup.py']}\ndb.execute("pragma journal_mode = ${mode}")`;
  const runtime = await runtimeOf(withdrawal(begin), { ...BANK, 'setup.py': setup });
  const spec = { ...AROUND, stages: copies(2) };
  const { moves } = await run(runtime, spec);
  const locks = moves.filter(({ process, op }) => process === 0 && op === 'fcntl').length;
  const results = new Set();
  for (let nth = 1; nth <= locks; nth += 3) {
    // The second does all that it can while the first stands between two of its locks.
    const plan = `0.fcntl${nth} 1.fcntl`;
    const { errors, output } = outcomeOf(await run(runtime, { ...spec, plan }));
    results.add(`${errors.flatMap((error) => error?.message ?? [])} ${output[2]}`);
  }
  const refused = begin === 'begin' ? ['database is locked (70, 100)\n'] : [];
  expect([...results].sort()).toEqual([' (40, 100)\n', ...refused]);
});
