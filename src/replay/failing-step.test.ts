import { expect, test } from 'vitest';
import { recorded } from '../../tests/recorded.ts';
import { compileProgram } from '../javascript/compile/program.ts';
import { engineOf } from '../lesson/engine.ts';
import { blamedStep, failingCursor } from './failing-step.ts';
import { routeOf, siteOf } from './route.ts';

const SOURCE = `import { mkdir, rename } from 'node:fs/promises';
await mkdir('lock');
await rename('lock', 'done').catch(() => {});
console.log('end');`;
const engine = engineOf(compileProgram(['main.ts'], () => SOURCE));

async function opening(plan: string, processes: number) {
  const stages = [Array(processes).fill({ file: 'main.ts' })];
  const { trace } = await engine.record({ stages, plan }, []);
  const { atMove, moves, step, process } = failingCursor(routeOf(trace), plan);
  return `${process}: ${atMove ? trace.moves[moves].op : `line ${siteOf(trace, step).line}`}`;
}

test.each([
  ['0.rename=EIO', 1, '0: rename'],
  ['0.mkdir 1.mkdir', 2, '1: line 2'],
  ['1.mkdir 1.rename', 2, '1: rename'],
])('the plan %j of %i opens at %s', async (plan, processes, expected) => {
  expect(await opening(plan, processes)).toBe(expected);
});

test.each([
  ['a call, and not the clean-up after it', '0.mkdir=EIO', 'await mkdir(name);'],
  ['the clean-up, when that is what fails', '0.stat=EIO', "await stat('.');"],
  ['a line after the focus has returned', '0.stat2=EIO', "await stat('a');"],
  ['the call that it was killed in', '0.mkdir=kill', 'await mkdir(name);'],
])('the line to blame is %s', async (_, plan, line) => {
  const source = `import { mkdir, stat } from 'node:fs/promises';
    async function save(name) {
      try {
        await mkdir(name);
      } finally {
        await stat('.');
      }
    }
    await save('a');
    await stat('a');`;
  const { route, textAt } = await recorded(source, 'save', { plan });
  expect(textAt({ step: blamedStep(route, 0) })).toBe(line);
});
