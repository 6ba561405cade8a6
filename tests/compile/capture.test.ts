// The values that a page holds.

import { expect, test } from 'vitest';
import { capture, record } from '../../src/machine/record.ts';
import { pageRequest } from '../../src/trace/page-request.ts';
import type { Changes, Page, Value } from '../../src/trace/values.ts';
import { load, type Files } from './harness.ts';

const at = <T>(history: Changes<T> | undefined, step: number) =>
  history?.values[history.at.findLastIndex((from) => from <= step)];

function dataOf(page: Page, step: number, value: Value): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if ('opaque' in value) return `<${value.opaque}>`;
  const { kind, name, keys, values } = at(page.objects[value.ref], step)!;
  const data = values.map((one) => dataOf(page, step, one));
  if (kind === 'other') return `<${name}>`;
  if (kind === 'array' || kind === 'set') return data;
  return Object.fromEntries(keys.map((key, index) => [key, data[index]]));
}

function variablesAt(page: Page, frame: number, step: number) {
  const { names, values } = at(page.frames.get(frame), step)!;
  return Object.fromEntries(names.map((name, index) => [name, dataOf(page, step, values[index])]));
}

async function recorded(source: Files | string, watch: string[] = []) {
  const { program, spec } = load(source);
  const { trace, page } = await record(program, spec, watch);
  const { steps } = trace;
  const final = steps.site.length;
  const stepsOn = (line: number) =>
    [...steps.site.keys()].filter((step) => steps.sites[steps.site[step]].line === line);
  return {
    steps,
    page,
    final,
    frameOn: (line: number) => steps.frame[stepsOn(line)[0]],
    stepsOn,
    seenOn: (line: number) => stepsOn(line).map((one) => variablesAt(page, steps.frame[one], one)),
    pageOf: (from: number, to: number) =>
      capture(program, spec, pageRequest(steps, from, to, watch)),
  };
}

test('a variable shows once it has a value, and hides an outer one even before', async () => {
  const { seenOn } = await recorded(`const x = 'outer'; var v;
    {
      0;
      const x = 'inner';
      0;
    }
    const last = 1;`);
  expect(seenOn(3)).toStrictEqual([{ v: undefined }]);
  expect(seenOn(5)).toStrictEqual([{ v: undefined, x: 'inner' }]);
  expect(seenOn(7)).toStrictEqual([{ v: undefined, x: 'outer' }]);
});

test('loops, switches and catch clauses show their own variables', async () => {
  const { seenOn } = await recorded(`for (let i = 0; i < 2; i++) for (const c of 'a')
      0;
    switch (2) { case 1: let skipped = 1; case 2: let s = 2;
      0; }
    try { throw 3; } catch (e) {
      0; }`);
  expect(seenOn(2)).toEqual([0, 1].map((i) => ({ i, c: 'a' })));
  expect(seenOn(4)).toStrictEqual([{ s: 2 }]);
  expect(seenOn(6)).toEqual([{ e: 3 }]);
});

test('a function shows `this` and the outer variables that it uses', async () => {
  const { seenOn } = await recorded(`const used = 1, unused = 2;
    ({ n: 3, method(p) {
      return this.n + used + p; } }).method(4);`);
  expect(seenOn(3)).toEqual([{ this: { n: 3, method: '<ƒ method>' }, used: 1, p: 4 }]);
});

test('objects keep their identity, and only changes are stored', async () => {
  const { page, final } = await recorded(`const board = { tasks: [{ id: 1 }], revision: 5 };
    const alias = board, copy = structuredClone(board);
    for (let i = 0; i < 50; i++);
    alias.revision++;
    board.self = board;`);
  const [board, alias, copy] = at(page.frames.get(1), final)!.values as { ref: number }[];
  expect(alias).toEqual(board);
  expect(copy).not.toEqual(board);
  expect(page.objects.map(({ values }) => values.length)).toEqual([3, 1, 1, 1, 1, 1]);
  expect(at(page.objects[board.ref], final)!.values.slice(1)).toEqual([6, board]);
});

test('no getter, trap or toJSON runs', async () => {
  const { seenOn } = await recorded(`function boom() { for (;;); }
    const proxy = new Proxy({}, new Proxy({}, { get: boom })), heir = Object.create(proxy);
    const plain = { x: 1, toJSON: boom }, list = [1, , 3];
    Object.defineProperty(plain, 'x', { get: boom }); Object.defineProperty(list, 0, { get: boom });
    class Sly extends Map { static get name() { boom(); } get size() { boom(); } entries() { boom(); } }
    const sly = new Sly([['k', 1]]), fake = Object.create(Date.prototype);
    const callable = new Proxy(boom, { getOwnPropertyDescriptor: boom });
    0;`);
  expect(seenOn(8)[0]).toEqual({
    boom: '<ƒ boom>',
    proxy: '<Proxy>',
    heir: {},
    plain: { x: '<(getter)>', toJSON: '<ƒ boom>' },
    list: ['<(getter)>', '<(empty)>', 3],
    Sly: '<ƒ>',
    sly: { k: 1 },
    fake: {},
    callable: '<ƒ>',
  });
});

test.each(['Object', 'Reflect', '({}).constructor'])(
  'a getter that %s defines under a computed name does not run',
  async (owner) => {
    const use = owner.includes('.') ? owner : `[${owner}][0]`;
    const { seenOn } = await recorded(`const o = { x: 1 };
      ${use}['define' + 'Property'](o, 'x', { get() { for (;;); } });
      0;`);
    expect(seenOn(3)[0]).toEqual({ o: { x: '<(getter)>' } });
  },
);

test('every kind of change shows at the next step', async () => {
  const changes = [
    'o.a = -0', 'delete o.a', 'o.a = 0', 'o.list.push(2)', 'delete o.list[0]', 'o.list[0] = undefined',
    'o.list.length = 0', 'o.map.set("k", 1)', 'o.map.set("k", o.list)', 'o.list.push(3)',
    'o.set.add(1)', '(o.set.clear(), o.set.add(2))', 'o.bytes[0]++', 'o.date.setTime(1)', 'o.own.n++',
  ]; // prettier-ignore
  const { page, final } =
    await recorded(`const o = { a: 0, list: [1], map: new Map(), set: new Set(),
    bytes: Buffer.alloc(1), date: new Date(0), own: new (class { n = 0 })() }; ${changes.join(';')}`);
  expect(final).toBe(changes.length + 1);
  changes.forEach((change, index) => {
    const [before, after] = [1, 2].map((offset) => variablesAt(page, 1, index + offset));
    expect(after, change).not.toStrictEqual(before);
  });
});

test('a getter in a literal or behind a hole does not run', async () => {
  const { seenOn } = await recorded(`const o = { get x() { for (;;); } }, list = [1], heir = {};
    const parent = { get 0() { for (;;); } };
    Object.setPrototypeOf(list, parent); Object.setPrototypeOf(heir, parent); delete list[0];
    0;`);
  expect(seenOn(4)[0]).toMatchObject({ o: { x: '<(getter)>' }, list: ['<(empty)>'], heir: {} });
});

test('what `require` gives is left out as an import is, unless it is data', async () => {
  const { seenOn } = await recorded({
    'main.cjs': `const fs = require('fs'), { join } = require('path');
    const sep = require('path').sep; let changing = require('path').sep; changing += '';
    fs.writeFileSync('a.json', '[1]'); const data = require('./a.json');
    (() => { const own = join(sep);
      return own; })();`,
  });
  expect(seenOn(4)[0]).toEqual({ changing: '/', data: [1] });
  expect(seenOn(5)[0]).toEqual({ own: '/' });
});

test('built-in kinds are plain data', async () => {
  const { page, final } = await recorded(`const all = [new Set([1n]), new Date(0), /a/gi,
    Object.assign(new Error('no'), { code: 'E' }), Buffer.from('a'), Promise.resolve(), Symbol('s'), NaN, -0];`);
  expect(variablesAt(structuredClone(page), 1, final).all).toEqual([
    [1n],
    '<1970-01-01T00:00:00.000Z>',
    '</a/gi>',
    { message: 'no', code: 'E' },
    [97],
    '<Promise>',
    '<Symbol(s)>',
    NaN,
    -0,
  ]);
});

test('a watched function stays in view inside a helper and after it has thrown', async () => {
  const { page, pageOf, final, frameOn, stepsOn } = await recorded(
    `let kept;
    async function helper(o) { await 0; o.n = 2;
      kept = o; throw 1; }
    async function focus() { const o = { n: 1 };
      const never = await helper(o); }
    await focus().catch(() => {});
    kept.n = 3; kept = null;`,
    ['focus'],
  );
  const focus = frameOn(5);
  expect(variablesAt(page, focus, stepsOn(3)[0])).toStrictEqual({ o: { n: 2 } });
  expect(variablesAt(page, focus, final)).toStrictEqual({ o: { n: 3 } });
  expect(variablesAt(await pageOf(final, final), focus, final)).toStrictEqual({ o: { n: 3 } });
});

test('any page agrees with the page of the whole run', async () => {
  const { steps, page, pageOf, final } = await recorded(`
    function* count() { for (let n = 0; ; n++) yield n; }
    const numbers = count(), seen = [];
    async function visit(depth) {
      const own = numbers.next().value;
      await 0;
      if (depth > 0) await Promise.all([visit(depth - 1), visit(depth - 1)]);
      seen.push(own);
    }
    await visit(2);`);
  for (let step = 0; step < final; step++) {
    const small = await pageOf(step, step);
    for (let id = steps.frame[step]; id !== 0; id = steps.frames.caller[id]) {
      expect(variablesAt(small, id, step)).toEqual(variablesAt(page, id, step));
    }
  }
});

test('a capture stops at the end of its page, and has the disk as it was there', async () => {
  const { page, pageOf, steps } = await recorded(`import { writeFileSync } from 'node:fs';
    for (let i = 0; i < 4; i++) writeFileSync('n', String(i));`);
  for (let to = 0; to <= steps.site.length; to++) {
    const { disk } = await pageOf(0, to);
    expect(disk.values).toEqual(page.disk.values.slice(0, disk.values.length));
    const text = disk.values.at(-1)!.find(({ path }) => path === 'n')?.text;
    expect(text).toBe(to < 2 ? undefined : String(Math.min(3, Math.floor((to - 2) / 2))));
  }
});

test('a run that differs from its trace is a mismatch', async () => {
  const source = 'if (process.argv[2])\n0;\nelse\n{ 1; }\nif (process.argv[3]) 2;';
  const { program } = load(source);
  const specOf = (...args: string[]) => ({ stages: [[{ file: 'main.ts', args }]] });
  for (const [first, second] of [
    [specOf(), specOf('other branch')],
    [specOf('a'), specOf('a', 'longer')],
    [specOf('a', 'longer'), specOf('a')],
  ]) {
    const { steps } = (await record(program, first, [])).trace;
    const request = pageRequest(steps, 0, steps.site.length, []);
    const problem = { code: 'mismatch' };
    await expect(capture(program, second, request)).rejects.toMatchObject({ problem });
  }
});

test('a page stays small over a huge heap, and says what it left out', async () => {
  const { pageOf, final } = await recorded(`const list = Array.from({ length: 1e5 }, Object);
    const wide = { ...list }, text = 'x'.repeat(1e6);
    let chain = null;
    for (let i = 0; i < 1e5; i++) chain = { chain };`);
  const page = await pageOf(final - 48, final);
  const [list, wide, text] = at(page.frames.get(1), final)!.values;
  const { values, omitted } = at(page.objects[(list as { ref: number }).ref], final)!;
  expect(page.to).toBe(final);
  expect(values.length + omitted).toBe(1e5);
  expect([wide, text].map((one) => dataOf(page, final, one))).toEqual(['<…>', '<String(1000000)>']);
  expect(page.objects.length).toBeLessThan(10_000);
  expect((await pageOf(0, final)).to).toBeLessThan(10_000);
});
