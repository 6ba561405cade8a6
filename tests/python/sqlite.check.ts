// SQLite on the machine beside SQLite on a real disk.

import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { run } from '../../src/machine/run.ts';
import { outcomeOf } from '../../src/trace/outcome-of.ts';
import { AROUND, BANK, TRANSFER } from './bank.ts';
import { MAIN, runtimeOf } from './running.ts';

const OPS = {
  pwrite64: 'write',
  write: 'write',
  fsync: 'fsync',
  fdatasync: 'fsync',
  ftruncate: 'truncate',
  unlink: 'unlink',
  unlinkat: 'unlink',
};

function scratch(): string {
  const folder = fs.mkdtempSync(join(tmpdir(), 'stepboard-sqlite-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  return folder;
}

const python = (cwd: string, code: string) =>
  execFileSync('python3.14', ['-c', code], { cwd, encoding: 'utf8' });

const transfer = async (args: string[], plan = '') =>
  run(await runtimeOf(TRANSFER, BANK), { ...AROUND, stages: [[{ ...MAIN, args }]], plan });

/** The changes and syncs of the database's files and of their folder, in order. */
function realCalls(args: string[]): string[] {
  const cwd = scratch();
  python(cwd, BANK['setup.py']);
  const log = join(scratch(), 'log');
  const traced = ['-y', '-o', log, '-e', `trace=${Object.keys(OPS).map((name) => `?${name}`)}`];
  execFileSync('strace', [...traced, 'python3.14', '-B', '-c', TRANSFER, ...args], { cwd });
  const lines = fs.readFileSync(log, 'utf8').split('\n');
  return lines.flatMap((line) => {
    const name = new RegExp(`${basename(cwd)}/?([\\w.-]*)[>"]`).exec(line)?.[1];
    return name === undefined ? [] : `${OPS[line.split('(')[0]]} ${name}`;
  });
}

test.each(['delete', 'truncate', 'persist', 'memory', 'off', 'wal'])(
  'a commit in the journal mode %s writes, syncs and unlinks as on a real disk',
  async (mode) => {
    const { moves } = await transfer([mode, 'extra']);
    const ours = moves
      .filter(({ process, op }) => process === 0 && Object.values(OPS).includes(op))
      .map(({ op, path }) => `${op} ${path!.replace(/^(\/work\/?|\.$)/, '')}`);
    expect(ours).toContain('write bank.db');
    expect(ours).toEqual(realCalls([mode, 'extra']));
  },
);

test.each([
  ['delete', '', '(70, 130)'],
  ['delete', '0.unlink=kill', '(100, 100)'],
  ['wal', '', '(70, 130)'],
  ['wal', '0.fsync9=kill', '(70, 130)'],
])('what %s leaves after the plan %j opens in the real SQLite', async (mode, plan, balances) => {
  const { files, bytes } = outcomeOf(await transfer([mode, 'full'], plan));
  const cwd = scratch();
  for (const [name, text] of Object.entries(files)) {
    fs.writeFileSync(join(cwd, name), bytes[name] ? Buffer.from(bytes[name], 'base64') : text);
  }
  // A kill leaves a journal, which the real one must then roll back or replay.
  expect(Object.keys(files).length > 1).toBe(plan !== '');
  const check = `${BANK['recover.py']}\nprint(db.execute("pragma integrity_check").fetchall())`;
  expect(python(cwd, check)).toBe(`${balances}\n[('ok',)]\n`);
});
