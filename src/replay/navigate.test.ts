import { expect, test } from 'vitest';
import { recorded } from '../../tests/recorded.ts';
import { valueAt } from './history.ts';
import { sitesOnLines } from './lines.ts';
import { navigate } from './navigate.ts';
import { cursorAt, markedStep, siteOf } from './route.ts';
import { stackAt } from './stack.ts';
import { cursorAtFraction, cursorInSlot, fractionOf, slotCount, slotOf } from './timeline.ts';

const SOURCE = `import { writeFile } from 'node:fs/promises';
async function save(text) {
  await writeFile('a.txt', text);
  return text.length;
}
async function work() {
  const first = await save('one');
  // A comment.
  const second = await save('three');
  return first + second;
}
console.log(await work());`;

async function walk(commands, breakLines = [], spec = {}) {
  const { route, trace, textAt } = await recorded(SOURCE, 'work', spec);
  const breaks = sitesOnLines(
    trace,
    breakLines.map((line) => ({ file: 'main.ts', line })),
  );
  let cursor = cursorAt(route, 0);
  return commands.map((command) => textAt((cursor = navigate(route, cursor, command, breaks))));
}

const FIRST = "const first = await save('one');";
const SECOND = "const second = await save('three');";
const RETURN = 'return first + second;';
const WRITE = "await writeFile('a.txt', text);";

test('Step passes over calls, and Back is Step in reverse', async () => {
  expect(await walk(['step', 'step', 'step', 'step', 'back', 'back', 'back', 'back'])).toEqual([
    ...[SECOND, RETURN, 'end', 'end'],
    ...[RETURN, SECOND, FIRST, FIRST],
  ]);
});

test('Into enters a call, and Step, Back and Out leave it', async () => {
  expect(await walk(['into', 'step', 'step', 'into', 'back', 'into', 'out', 'out'])).toEqual([
    ...[WRITE, 'return text.length;', SECOND, WRITE],
    ...[SECOND, WRITE, RETURN, 'end'],
  ]);
});

test('breakpoints stop both directions, and one on a comment stops at the next line', async () => {
  const commands = ['debug', 'continue', 'continue', 'continue', 'rewind', 'rewind'];
  expect(await walk(commands, [3, 8])).toEqual([WRITE, SECOND, WRITE, 'end', WRITE, SECOND]);
});

test('Step stays inside a helper while another process runs', async () => {
  const spec = { stages: [[{ file: 'main.ts' }, { file: 'main.ts' }]] };
  expect(await walk(['into', 'step'], [], spec)).toEqual([WRITE, 'return text.length;']);
});

test('the stack is right after an await', async () => {
  const { trace, route, textAt } = await recorded(SOURCE, 'work');
  const step = [...trace.steps.site.keys()].findLast(
    (at) => textAt(cursorAt(route, at)) === 'return text.length;',
  );
  expect(stackAt(trace, step).map(({ fn, line }) => `${fn.name}:${line}`)).toEqual([
    'save:4',
    'work:9',
    ':12',
  ]);
});

test('the timeline has a slot for each line and each call, in order', async () => {
  const { route } = await recorded(SOURCE, 'work');
  const cursors = Array.from({ length: slotCount(route) }, (_, slot) => cursorInSlot(route, slot));
  expect(cursors.map(({ atMove }) => (atMove ? 'c' : 'L')).join('')).toBe('LccLccLL');
  cursors.forEach((cursor, slot) => {
    expect(slotOf(route, cursor)).toBe(slot);
    expect(cursorAtFraction(route, fractionOf(route, cursor))).toEqual(cursor);
  });
});

async function stops(source, commands, { focus, breakLines = [], paths, files } = {}) {
  const { route, trace, page } = await recorded(source, focus, { files });
  const lines = breakLines.map((line) => ({ file: 'main.ts', line }));
  let cursor = cursorAt(route, 0);
  return commands.split(' ').map((command) => {
    cursor = navigate({ ...route, paths }, cursor, command, sitesOnLines(trace, lines));
    const line =
      cursor.step === route.final ? 'end' : siteOf(trace, markedStep(route, cursor)).line;
    if (!paths) return line;
    return `${line} ${valueAt(page.disk, cursor.moves).find(({ path }) => path === 'a').text}`;
  });
}

const ONE_LINE_IF = `function inner(n) {
  if (n > 0) n += 1;
  return n;
}
function work(n) {
  if (n > 0) n = inner(n);
  for (const more of [1, 2]) n += more;
  return n;
}
work(1);`;

test.each([
  ['step step step step', [], [7, 7, 8, 'end']],
  ['run back back back back', [], ['end', 8, 7, 7, 6]],
  ['into step back into', [], [2, 3, 2, 3]],
  ['debug continue continue rewind rewind', [2, 6], [6, 2, 'end', 2, 6]],
])('a line with several statements is one stop a turn: %s', async (commands, breakLines, lines) => {
  expect(await stops(ONE_LINE_IF, commands, { focus: 'work', breakLines })).toEqual(lines);
});

test('a breakpoint on a closing brace stops at the last line of its own function', async () => {
  const walked = await stops(ONE_LINE_IF, 'debug continue', { focus: 'work', breakLines: [4, 9] });
  expect(walked).toEqual([3, 8]);
});

const OVERWRITE = `import { writeFileSync } from 'node:fs';
function save() {
  writeFileSync('a', 'new');
  return true;
}
function work() {
  save();
  writeFileSync('b', 'unseen');
}
work();`;

test.each([
  ['step step step', ['7 ', '8 new', 'end new']],
  ['run back back back', ['end new', '8 new', '7 ', '7 old']],
  ['into step step back back', ['3 old', '3 ', '4 new', '3 ', '3 old']],
])('Step stops where a line has emptied a shown file: %s', async (commands, seen) => {
  const setting = { focus: 'work', paths: ['a'], files: { a: 'old' } };
  expect(await stops(OVERWRITE, commands, setting)).toEqual(seen);
});
