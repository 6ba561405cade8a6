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
