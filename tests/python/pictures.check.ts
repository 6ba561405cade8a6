// The lessons' decoders read the files that CPython's SQLite leaves on a real disk.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { framesOf, journalOf, pagesOf } from '../../lessons/common/pictures/files.ts';

const CREATE = fileURLToPath(
  new URL('../../lessons/common/database/create_table.py', import.meta.url),
);

/** Claims `run`, and dies before it can tidy up. Gives a way to read what is left. */
function leftBy(env, before) {
  const cwd = mkdtempSync(join(tmpdir(), 'pictures-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const python = (...args) =>
    execFileSync('python3', ['-B', ...args], { cwd, env: { ...process.env, ...env } });
  python(CREATE);
  const claim = `update task set status = 'in_progress', owner = 'me' where id = 'run'`;
  python(
    '-c',
    `import os, sqlite3; db = sqlite3.connect("tasks.db"); db.executescript("${before}; ${claim}"); os._exit(0)`,
  );
  return (path) => ({
    path,
    nameDurable: true,
    bytes: readFileSync(join(cwd, path)),
    durability: () => 'synced' as const,
  });
}

const runIn = ({ number, page }) => [number, page.tasks?.find(({ id }) => id === 'run').status];

test.each(['512', '4096', '65536'])('a database and its journal, in pages of %s', (size) => {
  const file = leftBy({ PAGE_SIZE: size }, 'begin');
  expect(pagesOf(file('tasks.db')).map(({ page }) => page.kind)).toEqual([
    'header',
    'table',
    'index',
  ]);
  const { count, copies } = journalOf(file('tasks.db-journal'));
  expect(count).toBe(0);
  expect(copies.map(runIn).sort()).toEqual([
    [2, 'pending'],
    [3, 'pending'],
  ]);
});

test('a log, whose frames stop counting at one changed byte', () => {
  const log = leftBy({ JOURNAL_MODE: 'wal' }, 'select 1')('tasks.db-wal');
  const marks = () => framesOf(log).map(({ isValid, isCommit }) => [isValid, isCommit]);
  expect(framesOf(log).map(runIn)).toEqual([
    [2, 'in_progress'],
    [3, 'in_progress'],
  ]);
  expect(marks()).toEqual([
    [true, false],
    [true, true],
  ]);
  log.bytes[300] ^= 1;
  expect(marks()).toEqual([
    [false, false],
    [false, true],
  ]);
});
