// `verify` and `explore --rule` as they are built, on a checksummed log and on two broken ones.

import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { verify } from 'stepboard/test';
import { expect, test } from 'vitest';
import { scratch } from '../tasks/scratch.ts';
import rule from './log/rule.mjs';

const COMMAND = resolve('dist/cli/main.js');
const faults = ['kill', 'power', 'error', 'pause'];

function logWithout(line = '') {
  const folder = scratch();
  cpSync('tests/explore/log', folder, { recursive: true });
  const source = readFileSync(join(folder, 'log.mjs'), 'utf8');
  expect(source).toContain(line);
  writeFileSync(join(folder, 'log.mjs'), source.replace(line, ''));
  const [file, setup, recover] = ['write', 'setup', 'recover'].map((name) =>
    join(folder, `${name}.mjs`),
  );
  return { folder, options: { file, setup, recover, faults, rule, seconds: 100 } };
}

function script(text: string, name = 'main.mjs') {
  const file = join(logWithout().folder, name);
  writeFileSync(file, text);
  return file;
}

test.each([1, 2])(
  'a checksummed log passes under every fault, up to %i in a run',
  async (maxFaults) => {
    const search = await verify({ ...logWithout().options, maxFaults });
    expect(new Set(search.outcomes.map(({ output }) => output[1])).size).toBe(3);
  },
);

test.each([
  ['fs.fsyncSync(file);', 'An acknowledged record is lost.'],
  ['if (checksum(body) !== bytes.readUInt32BE(end)) break;', 'A record is damaged.'],
])('without %s it fails, with the calls and their lines', async (line, complaint) => {
  const { message } = await verify(logWithout(line).options).catch((error) => error);
  expect(message).toContain(`The rule is broken: ${complaint}`);
  expect(message).toMatch(/0\.write.*"log".*log\.mjs:\d+ +fs\.writeFileSync\(file/);
  expect(message).toMatch(/npx stepboard trace .*write\.mjs --setup .* --recover .* --plan '.+'$/);
});

test('explore --rule exits with 1, and the command that it prints replays the run', () => {
  const stepboard = (folder, words) =>
    spawnSync(`"${process.execPath}" "${COMMAND}" ${words}`, {
      cwd: folder,
      shell: true,
      encoding: 'utf8',
    });
  const search =
    'explore write.mjs --setup setup.mjs --recover recover.mjs --rule rule.mjs --faults power --seconds 100';
  const right = stepboard(logWithout().folder, search);
  expect([right.status, right.stdout]).toEqual([
    0,
    expect.stringContaining('none breaks the rule'),
  ]);

  const { folder } = logWithout('fs.fsyncSync(file);');
  const wrong = stepboard(folder, search);
  expect(wrong.status).toBe(1);
  const replayed = stepboard(folder, `${wrong.stdout.trim().split('npx stepboard').at(-1)} --json`);
  expect(rule(JSON.parse(replayed.stdout))).toBe('An acknowledged record is lost.');
});

test('a second fault falls in the recovery, which then runs again', async () => {
  const recover = script(`import fs from 'node:fs';
    const bytes = fs.readFileSync('log');
    fs.writeFileSync('log', bytes);
    console.log(bytes.length);`);
  const isWhole = ({ output }) => (output[1] === '0\n' ? 'Emptied.' : undefined);
  const options = { ...logWithout().options, recover, faults: ['kill'], rule: isWhole };
  await verify(options);
  await expect(verify({ ...options, maxFaults: 2 })).rejects.toThrow(/Emptied[^]*1\.write=kill/);
});

test.each([
  [{ seconds: 0 }, 'The search is incomplete'],
  [{ rule: () => expect(1).toBe(2) }, 'The rule is broken: expected 1 to be 2'],
  [{ rule: () => false }, 'must return a complaint as text'],
  [{ rule: ({ file }) => file.log }, 'The rule is broken: It threw TypeError: '],
  [{ rule: undefined }, 'verify cannot use the option rule'],
  [{ faults: ['flood'] }, 'flood'],
  [{ maxfaults: 2 }, 'verify has no option maxfaults. It has file, args'],
  [{ maxFaults: 2, faults: undefined }, 'maxFaults needs faults'],
  [{ rule: () => 'Always.' }, /--recover \S+$/],
  [{ file: 'nowhere.mjs' }, 'Cannot find nowhere.mjs'],
])('it rejects with %o', async (change, message) => {
  await expect(verify({ ...logWithout().options, ...change })).rejects.toThrow(message);
});

test('a program or a recovery that never returns does not pass', async () => {
  const dies = script("import fs from 'node:fs'; fs.readFileSync('missing.json');");
  for (const change of [{ file: dies }, { recover: dies }]) {
    const options = { ...logWithout().options, faults: ['kill'], rule() {}, ...change };
    await expect(verify(options)).rejects.toThrow(/proves nothing[^]*ENOENT.*main\.mjs:1/);
  }
});

test('it searches a Python file too', async () => {
  const file = script("with open('note', 'w') as note:\n    note.write('whole')\n", 'main.py');
  const rule = ({ files }) => (files.note === '' ? 'Emptied.' : undefined);
  await expect(verify({ file, faults: ['kill'], rule, seconds: 100 })).rejects.toThrow(
    /Emptied[^]*0\.write=kill.*main\.py:\d/,
  );
});

test('under node:test, a rejection in the program is an outcome and no failure of the test', () => {
  const file = script("import fs from 'node:fs/promises'; fs.mkdir('a');");
  const suite = script(`import test from 'node:test';
    import { verify } from '${pathToFileURL('dist/test/index.js')}';
    const options = { file: ${JSON.stringify(file)}, faults: ['error'] };
    test('passes', () => verify({ ...options, rule() {} }));
    test('fails', () => verify({ ...options, rule: ({ errors }) => errors[0]?.code }));`);
  const { stdout } = spawnSync(process.execPath, ['--test-reporter=tap', suite], {
    encoding: 'utf8',
  });
  expect(stdout).toMatch(/^ok 1 - passes[^]*^not ok 2 - fails[^]*broken: EIO/m);
});
