import { expect, test } from 'vitest';
import { compileProgram } from '../javascript/compile/program.ts';
import { engineOf } from '../lesson/engine.ts';
import { failingCursor } from './failing-step.ts';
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
