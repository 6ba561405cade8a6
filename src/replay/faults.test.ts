import { expect, test } from 'vitest';
import { recorded } from '../../tests/recorded.ts';
import { breakagesAt, breakMove, faultPoints } from './faults.ts';
import { firstFaultPoint } from './first-fault-point.ts';

const SOURCE = `import fs from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
await fs.readFile('f');
await sleep(1);
await fs.writeFile('new', 'some text').catch(() => fs.unlink('new'));
await fs.rename('new', 'f');`;

const run = async (plan = '', count = 1) => {
  const stages = [Array(count).fill({ file: 'main.ts' })];
  return (await recorded(SOURCE, undefined, { stages, files: { f: 'old' }, plan })).trace;
};

test.each([
  ['', 2],
  ['0.read=start 0.write=ENOSPC', 1],
  ['0.open=effect 1.open 0.rename=pause', 2],
])('every fault that is offered after "%s" does fall', async (plan, count) => {
  const trace = await run(plan, count);
  for (const at of faultPoints(trace)) {
    for (const breakage of breakagesAt(trace, at).filter((each) => each !== 'mend')) {
      const broken = breakMove(trace, at, at, breakage);
      const { moves, unmet } = await run(broken.plan, count);
      expect(unmet, broken.plan).toBeUndefined();
      expect(moves[broken.moves - 1].fault, broken.plan).toBeDefined();
    }
  }
});

test('a kill just after a call keeps its effect, and one before it does not', async () => {
  const trace = await run();
  const at = trace.moves.findIndex(({ op }) => op === 'rename');
  const left = async (breakage) => (await run(breakMove(trace, at, at, breakage).plan)).files.f;
  expect([await left('kill'), await left('killAfter')]).toEqual(['old', 'some text']);
});

test('in a run with no calls, the menu opens on a power cut after the end', async () => {
  const { trace } = await recorded('const one = 1;');
  const at = firstFaultPoint({ trace }, { moves: 0 });
  expect(breakagesAt(trace, at)).toEqual(['power']);
  const { plan } = breakMove(trace, at, at, 'power');
  const cut = await recorded('const one = 1;', undefined, { plan });
  expect(cut.trace.moves.map(({ fault }) => fault.kind)).toEqual(['power']);
});
