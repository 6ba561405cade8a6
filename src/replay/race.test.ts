import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { recorded } from '../../tests/recorded.ts';
import { positionOf } from './lanes.ts';
import { raceOf, rowsAt } from './race.ts';
import { cursorAt, cursorBeforeMove } from './route.ts';
import { hasClash } from './sharing.ts';
import { standingOf } from './standing.ts';
import { versionNames } from './version-names.ts';

const FS = `import * as fs from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';\n`;
const TWO = [
  [
    { file: 'main.ts', name: 'a', args: ['a'] },
    { file: 'main.ts', name: 'b', args: ['b'] },
  ],
];

async function raced(source: string, spec = {}) {
  const { trace, page, route, lines } = await recorded(FS + source, undefined, spec);
  const race = raceOf({ route, page, lines: { 'main.ts': lines }, paths: [] });
  const story = race.events.flatMap(({ access, shared }) => {
    if (!access || !shared) return [];
    const over = access.clash ? ` over ${access.clash.other}` : '';
    const text = shared.versions[access.version].content?.text ?? '';
    return `${access.lane} ${access.kind} ${text}${over}`.trim();
  });
  const end = cursorAt(route, route.final);
  const standings = (cursor = end) =>
    race.lanes.all.map((_, lane) => standingOf(race.shared[0], lane, cursor)?.kind);
  const before = (process: number, op: string) =>
    cursorBeforeMove(
      route,
      trace.moves.findIndex((move) => move.process === process && move.op === op),
    );
  return {
    race,
    route,
    story,
    standings,
    before,
    end,
    names: race.lanes.all.map(({ name }) => name),
  };
}

describe('processes that share a file', () => {
  const REPLACE = `const me = process.argv[2];
    const seen = await fs.readFile('f', 'utf8');
    await fs.writeFile(me, seen + me);
    await fs.rename(me, 'f');`;
  const both = (source: string, plan: string) =>
    raced(source, { stages: TWO, files: { f: '0' }, plan });

  test('a lost update is a stale read, and then an overwrite', async () => {
    const { story, standings, before, race, end } = await both(
      REPLACE,
      '0.read 1.read 0.end 1.end',
    );
    expect(story).toEqual(['0 read 0', '1 read 0', '0 write 0a', '1 write 0b over 0']);
    expect(standings(before(0, 'rename'))).toEqual(['fresh', 'fresh']);
    expect(standings(before(1, 'rename'))).toEqual(['saved', 'stale']);
    expect(standings()).toEqual(['lost', 'overwrote']);
    const rows = rowsAt(race, before(1, 'rename'), end);
    expect(rows.map(({ isNext }) => isNext)).toEqual([false, false, false, true]);
  });

  test('one after the other overwrites nothing', async () => {
    const { story, standings } = await both(REPLACE, '0.end 1.end');
    expect(story).toEqual(['0 read 0', '0 write 0a', '1 read 0a', '1 write 0ab']);
    expect(standings()).toEqual([undefined, 'saved']);
  });

  test('a save in place destroys the change when it opens the file', async () => {
    const source = `await fs.writeFile('f', String(Number(await fs.readFile('f', 'utf8')) + 1));`;
    const late = await both(source, '0.read 1.read 0.end 1.end');
    expect(late.story.slice(2)).toEqual(['0 empty', '0 write 1', '1 empty  over 0', '1 write 1']);
    expect(late.standings()).toEqual(['lost', 'overwrote']);
    const close = await both(source, '0.read 1.read 0.open 1.open 0.write 1.write');
    expect(close.story.slice(2)).toEqual(['0 empty', '0 write 1', '1 write 1 over 0']);
    expect(close.standings(close.before(1, 'open'))).toEqual([undefined, 'stale']);
  });

  test('an overwrite is told in just those schedules that lose an update', async () => {
    const turns = fc.shuffledSubarray([0, 0, 0, 0, 1, 1, 1, 1], { minLength: 8 });
    const told = fc.asyncProperty(turns, async (order) => {
      const left = [0, 1].map(() => ['read', 'open', 'write', 'rename']);
      const plan = order.map((process) => `${process}.${left[process].shift()}`).join(' ');
      const { race, route } = await both(REPLACE, plan);
      expect(hasClash(race.shared[0])).toBe(route.trace.files.f.length < 3);
    });
    await fc.assert(told, { seed: 1, numRuns: 30 });
  });

  test('a folder that serves as a lock is made, refused and removed', async () => {
    const source = `await fs.mkdir('lock'); await fs.rmdir('lock');`;
    const { story, race } = await both(source, '0.mkdir 1.mkdir');
    expect(story).toEqual(['0 write', '1 fail', '0 remove']);
    expect(versionNames(race.shared[0]).map(({ kind }) => kind)).toEqual([
      'absent',
      'empty',
      'absent',
    ]);
  });

  test.each([
    ['{"revision":5,"note":"x"}', { kind: 'revision', number: 5 }],
    ['{"owner":"somebody with a long name","count":5}', { kind: 'text', text: 'count: 5' }],
    ['["a list that is too long to quote"]', { kind: 'ordinal', number: 1 }],
  ])('the version %s has a name', async (f, name) => {
    const source = `const data = JSON.parse(await fs.readFile('f', 'utf8'));
      await fs.writeFile('f', JSON.stringify({ ...data, count: 6 }));`;
    const { race } = await raced(source, { stages: TWO, files: { f }, plan: '0.end' });
    expect(versionNames(race.shared[0])[0]).toEqual(name);
  });

  test('an append overwrites nothing', async () => {
    const source = `await fs.readFile('f'); await fs.appendFile('f', process.argv[2]);`;
    const { story } = await both(source, '0.read 1.read 0.end 1.end');
    expect(story.slice(2)).toEqual(['0 write 0a', '1 write 0ab']);
  });

  test('a handle reads the file that it opened, not the one that took its name', async () => {
    const source = `if (process.argv[2] === 'a') await (await fs.open('f')).read();
      else { await fs.writeFile('new', '1'); await fs.rename('new', 'f'); }`;
    expect((await both(source, '0.open 1.end 0.end')).story).toEqual(['1 write 1', '0 read 0']);
  });

  test('a failed replace changes nothing, so the other read stays fresh', async () => {
    const { standings, before } = await both(REPLACE, '0.read 1.read 0.rename=EIO 1.end');
    expect(standings(before(1, 'rename'))).toEqual(['fresh', 'fresh']);
  });
});

describe('async calls in one process', () => {
  const withdrawals = (body: string, amounts = [30, 50]) =>
    raced(`let balance = 100;
      const account = { balance: 100 };
      async function withdraw(amount) {\n${body}\n}
      await Promise.all([${amounts}].map((amount) => withdraw(amount)));`);

  test('get a lane each, and share a variable with no disk', async () => {
    const it = await withdrawals(
      'const seen = balance;\nawait sleep(5);\nbalance = seen - amount;',
    );
    expect(it.names).toEqual(['withdraw(30)', 'withdraw(50)']);
    expect(it.story).toEqual(['0 read 100', '1 read 100', '0 write 70', '1 write 50 over 0']);
    const last = cursorAt(it.route, it.race.lanes.all[1].stops.at(-1)!);
    expect(it.standings(last)).toEqual(['saved', 'stale']);
    const states = [0, 1].map((lane) => positionOf(it.route, it.race.lanes, lane, last).state);
    expect(states).toEqual(['ended', 'next']);
  });

  test('overwrite a property also with an equal value', async () => {
    const body = 'const seen = account.balance;\nawait null;\naccount.balance = seen - amount;';
    const { names, story, race } = await withdrawals(body, [30, 30]);
    expect(names).toEqual(['withdraw(30) #1', 'withdraw(30) #2']);
    expect(race.shared.map(({ name }) => name)).toEqual(['account.balance']);
    expect(story.slice(2)).toEqual(['0 write 70', '1 write 70 over 0']);
  });

  test('overwrite nothing when they read again', async () => {
    const { story } = await withdrawals('await sleep(5);\nbalance -= amount;');
    expect(story).toEqual(['0 read 100', '0 write 70', '1 read 70', '1 write 20']);
  });

  test('read before the await of a compound assignment, and write after it', async () => {
    const { story } = await withdrawals('balance -= await sleep(5, amount);\nconsole.log(amount);');
    expect(story).toEqual(['0 read 100', '1 read 100', '0 write 70', '1 write 50 over 0']);
  });

  test.each([
    ["db.set('a', seen + n)", true],
    ["db.set('a', db.get('a') + n)", false],
    ["db.set('b' + n, seen)", false],
  ])('overwrite an entry of a map with %s: %s', async (save, overwrites) => {
    const { race } = await raced(`const db = new Map([['a', 100]]);
      async function add(n) {
        const seen = db.get('a');
        await sleep(n);
        ${save};
      }
      await Promise.all([add(1), add(2)]);`);
    expect(race.shared[0].versions).toHaveLength(3);
    expect(hasClash(race.shared[0])).toBe(overwrites);
  });

  test('own the disk calls that they make', async () => {
    const source = `async function add(n) {
        const seen = await fs.readFile('f', 'utf8');
        await fs.writeFile('f', seen + n);
      }
      await Promise.all([add(1), add(2)]);`;
    const { story } = await raced(source, { files: { f: '0' } });
    expect(story).toEqual(['0 read 0', '1 read 0', '0 empty', '0 write 01', '1 write 02 over 0']);
  });

  test.each([
    ['one after the other', 'async function f() { await sleep(1); }\nawait f();\nawait f();'],
    [
      'generators',
      'function* g() { yield 1; yield 2; }\nconst [a, b] = [g(), g()];\na.next(); b.next(); a.next();',
    ],
    [
      'a call inside a call',
      'async function f() { await sleep(1); }\nasync function g() { await f(); await f(); }\nawait g();',
    ],
  ])('get no lanes: %s', async (_, source) => {
    expect((await recorded(FS + source)).route.calls).toEqual([]);
  });
});
