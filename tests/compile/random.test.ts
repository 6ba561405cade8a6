// Random programs do the same with probes as without, and their call stacks are the real ones.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { capture } from '../../src/machine/record.ts';
import { pageRequest } from '../../src/trace/page-request.ts';
import { load, traced } from './harness.ts';

/** `#` stands for a number that is used once, and `@` for the innermost function's name. */
const EXPRESSIONS = [
  'log(E)', '(E, E)', '(E && E)', '(E ? E : E)', '(x = E)', '[E, E].length', '(await E)',
  '(await Promise.reject(#))', '(() => log(#))()', '({ x, y: E }).y', '`${E}`', 'callee("@")',
  '(yield E)', '(yield* [E])', '(yield* pair("@"))',
]; // prettier-ignore
const STATEMENTS = [
  'log(E);', 'log(E)\n', ';', '{ S S }', '{ S let x = E; S }', 'if (E) S', 'if (E) S else S',
  'for (let i = 0; i < 2; i++) L', 'for (const x of [E, E]) L', 'for (var k in [1, 2]) L',
  'for await (const y of pair("@")) L', 'do L while (0);', '{ let n = 2; while (n--) L }',
  'l#: for (const a of [1, 2]) for (const b of [1, 2]) { S continue l#; }',
  'switch (E) { case 1: S case E: let x = 2; S break; default: S }',
  'try { S } catch (e) { log(e?.name ?? e); S }', 'try { S } finally { S }',
  'try { S } catch { S } finally { S }', 'throw E;', 'return E;', 'F',
]; // prettier-ignore

/** Builds a program by letting each number choose a rule. */
function programOf(choices: number[]): string {
  let used = 0;
  let unique = 0;
  const pick = <T>(list: T[]) => list[(choices[used++] ?? 0) % list.length];

  function expand(rule: string, fn: string, depth: number, inLoop: boolean): string {
    const isSpent = () => depth > 5 || used >= choices.length;
    const filled = rule.replaceAll('#', String(++unique)).replaceAll('@', fn);
    return filled.replace(/\b[ESLF]\b/g, (hole) => {
      if (hole === 'F') return call(depth + 1);
      if (hole === 'E') {
        return isSpent() ? pick(['x', '0', '1']) : expand(pick(EXPRESSIONS), fn, depth + 2, inLoop);
      }
      const looping = inLoop || hole === 'L';
      const rules = looping ? [...STATEMENTS, 'break;', 'continue;', 'continue\n'] : STATEMENTS;
      return expand(isSpent() ? 'log(#);' : pick(rules), fn, depth + 1, looping);
    });
  }

  function call(depth: number): string {
    const name = `f${++unique}`;
    const body = expand('S S S', name, depth, false);
    return `${pick(['', 'await '])}drive(async function* ${name}() { ${body} });`;
  }

  return `
    let x = 1;
    const log = (value) => (console.log(String(value)), value);
    function callee(caller) { return 1; }
    function* pair(caller) { yield 1; yield 2; }
    async function drive(start) {
      try { for await (const value of start()) log(value); } catch (e) { log(e?.name ?? e); }
    }
    ${call(0)} ${call(0)}`;
}

async function printedWithoutProbes(source: string): Promise<string> {
  let printed = '';
  const console = { log: (text: string) => (printed += `${text}\n`) };
  await new Function('console', `'use strict'; return async () => { ${source} }`)(console)();
  await new Promise((resolve) => setImmediate(resolve));
  return printed;
}

test('random programs', async () => {
  const choices = fc.array(fc.noBias(fc.nat(1000)), { minLength: 40, maxLength: 120 });
  let callersChecked = 0;
  await fc.assert(
    fc.asyncProperty(choices.map(programOf), async (source) => {
      const files = { 'main.js': source };
      const { printed, steps } = await traced(files);
      expect(printed).toBe(await printedWithoutProbes(source));

      const { program, spec } = load(files);
      const request = pageRequest(steps, 0, steps.site.length, []);
      const page = await capture(program, spec, request);
      for (const [frame, { values }] of page.frames) {
        if (values[0]?.names[0] !== 'caller') continue;
        const { fn } = steps.sites[steps.frames.callSite[frame]];
        expect(steps.functions[fn].name).toBe(values[0].values[0]);
        callersChecked++;
      }
    }),
    { seed: 1, numRuns: 250 },
  );
  expect(callersChecked).toBeGreaterThan(100);
});
