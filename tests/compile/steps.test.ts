// Where steps fall, which frames they belong to, and how a run meets its limits.

import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { run } from '../../src/machine/run.ts';
import { LIMITS } from '../../src/trace/limits.ts';
import { load, traced } from './harness.ts';

async function linesOf(...lines: string[]) {
  const { site, sites } = (await traced(lines.join('\n'))).steps;
  return Array.from(site, (id) => sites[id].line);
}

/** The stack at each step of `mark`, as the line that each caller had reached. */
async function stacksOf(...lines: string[]) {
  const source = [...lines, 'function mark() { return 1; }'].join('\n');
  const { site, sites, frame, frames, functions } = (await traced(source)).steps;
  const nameAt = (id: number) => functions[sites[id].fn].name;
  return [...site.keys()]
    .filter((step) => nameAt(site[step]) === 'mark')
    .map((step) => {
      const callers = [];
      for (let id = frame[step]; frames.caller[id] !== 0; id = frames.caller[id]) {
        callers.push(`${nameAt(frames.callSite[id])}:${sites[frames.callSite[id]].line}`);
      }
      return callers.join(' ');
    });
}

describe('steps', () => {
  test('fall on a `using` again when it is disposed of', async () => {
    const source = [
      '{ using a = {',
      '[Symbol.dispose]() { 0; } };',
      'await using b = null;',
      '0; }',
    ];
    expect(await linesOf(...source, '0;')).toEqual([1, 3, 4, 3, 1, 2, 5]);
  });

  test('fall on statements, at the lines of the TypeScript', async () => {
    const source = [
      'interface A {',
      '  a: 1;',
      '}',
      'function f(',
      '  x: number,',
      ') {',
      '  return x;',
      '}',
    ];
    expect(await linesOf(...source, 'if (f(1))', '  f(2);', 'else', '  f(3);')).toEqual([
      9, 7, 10, 7,
    ]);
  });

  test('come back to the heading of a loop at every turn', async () => {
    expect(await linesOf('let i = 2;', 'while (i)', '  i--;')).toEqual([1, 2, 3, 2, 3, 2]);
    expect(await linesOf('for (let i = 0; i < 2; i++)', '  i;')).toEqual([1, 1, 2, 1, 2, 1]);
    expect(await linesOf('for (const x of [1, 2])', '  continue;')).toEqual([1, 2, 1, 2, 1]);
    expect(await linesOf('do', '  0;', 'while (0);')).toEqual([2, 3]);
  });

  test('say what they write and where they end', async () => {
    const { steps } = await traced(`const { a, b: [c] } = { a: {}, b: [0] },
        d = () => (a.never = 1);
      a.x = a['y z'] = [[]];
      a.x[c].length++;
      for (const e of a.x) {
      }`);
    const own = steps.sites.filter(({ fn }) => fn === 0);
    expect(own.map(({ line, endLine, writes }) => [line, endLine, writes.map(String)])).toEqual([
      [1, 2, ['a', 'c', 'd']],
      [3, 3, ['a,x', 'a,y z']],
      [4, 4, ['a,x']],
      [5, 5, ['e']],
      [5, 5, ['e']],
    ]);
  });

  test('list what they are certain to read before they first wait', async () => {
    const { steps } = await traced(`let a = { b: 1 }, c = 0, d;
      d = a.b && c;
      c += String(a.b, () => d);
      d = [a, await a.b, c];
      d = [c ? await a : 0, a.b];`);
    const own = steps.sites.filter(({ fn }) => fn === 0);
    const expected = [[], ['a,b'], ['c', 'a,b'], ['a', 'a,b'], ['c']];
    expect(own.map(({ reads }) => reads.map(String))).toEqual(expected);
  });

  test('take at most 32 bytes each', async () => {
    const { site, frame, frames } = (await traced('Array(1e4).fill(0).map((x) => x)')).steps;
    const arrays = [site, frame, ...Object.values(frames)];
    const bytes = arrays.reduce((sum, array) => sum + array.buffer.byteLength, 0);
    expect(bytes / site.length).toBeLessThan(32);
  });
});

describe('a frame keeps its caller', () => {
  test('across interleaved awaits and a rejection', async () => {
    expect(
      await stacksOf(
        'async function a() { await 0; mark(); }',
        'async function b() { try { await Promise.reject(); } catch { mark(); } }',
        'const first = a(), sync = mark();',
        'await Promise.all([first, b()]) + mark();',
      ),
    ).toEqual([':3', 'a:1 :3', 'b:2 :4', ':4']);
  });

  test('across generators', async () => {
    expect(
      await stacksOf(
        'function* inner() { yield mark(); mark(); }',
        'function* outer() { yield* inner(); }',
        'const g = outer(); g.next() + mark();',
        'g.next();',
      ),
    ).toEqual(['inner:1 outer:2 :3', ':3', 'inner:1 outer:2 :3']);
  });

  test('and a callback from the event loop has none', async () => {
    expect(
      await stacksOf(
        'async function* g() { return 1; }',
        'g().next(); queueMicrotask(mark); setTimeout(mark);',
        'for await (const x of [0]);',
      ),
    ).toEqual(['', '']);
  });
});

describe('an uncaught error names its line', () => {
  test.each([
    ['a throw', 'try {\nthrow new Error();\n} finally {\n0;\n}'],
    ['a value that is no object', 'const f = () => {\nthrow 5;\n};\nf();'],
    ['after a call', 'const f = () => null;\nf().x;'],
    ['a rejection', 'async function f() {\nawait Promise.reject(new Error());\n}\nf();\n0;'],
  ])('%s', async (_, source) => {
    expect((await traced(source)).end).toMatchObject({ error: { file: 'main.ts', line: 2 } });
  });
});

describe('limits', () => {
  test.each([
    'for (;;);',
    'while (true) try { while (true); } catch { continue; } finally { continue; }',
    'for (const x of { [Symbol.iterator]: () => ({ next: Object }) });',
    'const again = () => Promise.resolve().then(() => { for (;;); }).catch(again); again();',
    'function f() { try { f(); } finally { for (;;); } } f();',
  ])('the step limit ends %s', async (source) => {
    const { end, steps, printed } = await traced(
      `try { ${source} } finally { if (!'${source}'.includes('again')) console.log('after'); }`,
    );
    expect(end).toMatchObject({ kind: 'limit', error: { limit: 'steps', line: 1 } });
    expect(steps.site.length).toBe(LIMITS.steps);
    expect(printed).toBe('');
  });

  test('slow steps each have a heartbeat, so they are no stall', async () => {
    let now = 0;
    const clock = vi.spyOn(Date, 'now').mockImplementation(() => (now += 5_000));
    onTestFinished(() => clock.mockRestore());
    const heartbeat = vi.fn();
    const { program, spec } = load('for (let i = 0; i < 100; i++);');
    const { steps } = await run(program, spec, heartbeat);
    expect(heartbeat.mock.calls.length).toBeGreaterThanOrEqual(steps.site.length);
  });

  test('calls nest 2,000 deep, from a module and from a timer alike', async () => {
    const { printed, end } = await traced(`
      let depth = 0;
      const dive = () => (depth++, dive());
      try { dive(); } catch (error) { console.log(depth, error.name); }
      depth = 0;
      process.on('exit', () => console.log(depth));
      setTimeout(dive);`);
    expect(printed).toBe('2000 RangeError\n2000\n');
    expect(end).toMatchObject({ kind: 'threw', error: { name: 'RangeError', limit: 'depth' } });
  });
});

test.each([
  ['import { get } from "node:http"; console.log(1); get();', 'http.get', '1\n'],
  ['import { setPriority } from "node:os"; console.log(1); setPriority();', 'setPriority', '1\n'],
])('%s is refused by name when it is reached', async (source, name, before) => {
  const { end, printed } = await traced(source);
  const error = { code: 'refused', message: expect.stringContaining(name) };
  expect(end).toMatchObject({ kind: 'threw', error });
  expect(printed).toBe(before);
});
