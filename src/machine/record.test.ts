// The pages that come with a recording, and the disk in them.

import { expect, test } from 'vitest';
import { scriptOf, together } from '../../tests/machine/programs.ts';
import { pageRequest } from '../trace/page-request.ts';
import type { Trace } from '../trace/trace.ts';
import type { Page } from '../trace/values.ts';
import { capture, record } from './record.ts';

const alone = { stages: together(1) };

function diskAt({ moves }: Trace, { disk }: Page, step: number) {
  const made = moves.filter((move) => move.step <= step).length;
  return disk.values[disk.at.findLastIndex((at) => at <= made)];
}

test('a short run comes whole, with the disk after each move and none of the recovery', async () => {
  const program = scriptOf("await fs.writeFile('a', me);");
  const spec = {
    ...alone,
    files: { a: 'old' },
    recover: { file: 'main.ts', args: ['late'] },
    plan: 'end=power',
  };
  const { trace, page } = await record(program, spec, []);
  expect([page.from, page.to]).toEqual([0, trace.steps.site.length]);
  expect(page.disk.at).toEqual([0, 1, 2, 3]);
  expect(page.disk.values.map(([{ text, dataDurable }]) => [text, dataDurable])).toEqual([
    ['old', true],
    ['', false],
    ['0', false],
    ['old', true],
  ]);
});

test('any page shows the disk as the whole run has it', async () => {
  const program = scriptOf(`
    for (let i = 0; i < 3; i++) {
      await fs.writeFile('a', 'a' + i);
      sync.writeFileSync('b', 'b' + i);
    }`);
  const { trace, page: whole } = await record(program, alone, []);
  for (let from = 0; from <= whole.to; from++) {
    const to = Math.min(from + 2, whole.to);
    const page = await capture(program, alone, pageRequest(trace.steps, from, to, []));
    for (let step = from; step <= to; step++) {
      expect(diskAt(trace, page, step)).toEqual(diskAt(trace, whole, step));
    }
  }
});

test('a long run comes with its opening steps, also one that meets the limit', async () => {
  const { trace, page } = await record(scriptOf('for (let i = 0; ; i++);'), alone, []);
  expect(trace.processes[0].end.kind).toBe('limit');
  expect([page.from, page.to]).toEqual([0, 50]);
  expect(page.disk).toEqual({ at: [0], values: [[]] });
});

test('a capture of another run fails', async () => {
  const program = scriptOf("try { await fs.mkdir('a'); me; } catch { me; }");
  const { trace, page } = await record(program, alone, []);
  const request = pageRequest(trace.steps, 0, page.to, []);
  const capturing = capture(program, { ...alone, plan: '0.mkdir=EIO' }, request);
  await expect(capturing).rejects.toMatchObject({ problem: { code: 'mismatch' } });
});

test('each process keeps its own values while another takes steps in its synchronous call', async () => {
  const program = scriptOf(`const mine = { who: me };
    mine.seen = sync.existsSync('0');
    sync.mkdirSync(me);
    mine.done = true;`);
  const spec = { stages: together(2), plan: '1.access 0.end' };
  const { trace, page } = await record(program, spec, []);
  const { frame, frames } = trace.steps;
  expect(Array.from(frame, (id) => frames.process[id]).join('')).toBe('0001111001');
  const mineAt = (process: number, step: number) => {
    const at = ({ at, values }) => values[at.findLastIndex((from) => from <= step)];
    const { names, values } = at(
      page.frames.get(frame.find((id) => frames.process[id] === process)!)!,
    );
    return at(page.objects[values[names.indexOf('mine')].ref]).values;
  };
  expect([mineAt(0, 6), mineAt(1, 6)]).toEqual([['0'], ['1', false]]);
  expect([mineAt(0, 9), mineAt(1, 9)]).toEqual([
    ['0', false, true],
    ['1', false],
  ]);
  expect(mineAt(1, 10)).toEqual(['1', false, true]);
});
