// What the second course says of packages on a real machine.

import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../site/scratch.ts';

const require = createRequire(import.meta.url);
const required = (name: string) => `require(${JSON.stringify(require.resolve(name))})`;

test.each([
  ['write-file-atomic', required('write-file-atomic'), 'saved'],
  ['write-file-atomic 5', required('write-file-atomic-5'), 'saved'],
  ['writeFile', "require('node:fs/promises').writeFile", 'EFBIG'],
])('with room for 4,096 bytes of 9,000, %s is as the lesson says', (_, save, answer) => {
  const cwd = scratch({
    'notes.txt': 'old',
    // A full disk sends no signal, so the one that the limit sends is ignored.
    'save.cjs': `process.on('SIGXFSZ', () => {});
      ${save}('notes.txt', 'x'.repeat(9000))
      .then(() => 'saved', (error) => error.code).then(console.log);`,
  });
  // A POSIX shell counts in blocks of 512 bytes.
  const command = `ulimit -f 8; exec "${process.execPath}" save.cjs`;
  const { stdout } = spawnSync('sh', ['-c', command], { cwd, encoding: 'utf8' });
  expect([stdout.trim(), statSync(join(cwd, 'notes.txt')).size]).toEqual([answer, 4096]);
});

test('proper-lockfile stamps a first lock with the next whole second', () => {
  const cwd = scratch({
    data: '',
    'lock.cjs': `Date.now = () => 1_700_000_000_000 + Number(process.argv[2]);
      ${required('proper-lockfile')}.lock('data').then(() =>
        console.log(require('node:fs').statSync('data.lock').mtime.getTime()));`,
  });
  const stamps = ['100', '900'].map(
    (late) => spawnSync(process.execPath, ['lock.cjs', late], { cwd, encoding: 'utf8' }).stdout,
  );
  expect(stamps).toEqual(['1700000001005\n', '1700000001005\n']);
});
