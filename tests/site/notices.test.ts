import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PYODIDE_ON_SITE } from '../../src/python/installed.ts';
import { ROOT, stepboard, writeFiles } from './command.ts';
import { sample, sampleText } from './sample.ts';
import { scratch } from './scratch.ts';

const read = (...path: string[]) => readFileSync(join(...path), 'utf8');

test.each([
  ['site', ['stepboard', 'svelte', 'glob-to-regex.js', 'readable-stream', 'sucrase']],
  ['site/lessons/full', ['write-file-atomic', 'imurmurhash']],
  ['cli', ['stepboard', 'commander', 'glob-to-regex.js', 'readable-stream']],
])('dist/%s has the whole text of each notice', (folder, names) => {
  const notices = read(ROOT, 'dist', folder, 'third-party-licenses.md');
  const [, ...parts] = notices.split(/^## (\S+) \d\S* \(.*\)$/m);
  expect(parts).toEqual(expect.arrayContaining(names));
  for (let i = 0; i < parts.length; i += 2) expect(parts[i + 1], parts[i]).toMatch(/warrant/i);
});

test('Python comes with its licence, and those of what it is built from', () => {
  const notice = read(ROOT, 'dist/site', PYODIDE_ON_SITE, 'NOTICE.txt');
  for (const words of [
    'Mozilla Public License Version 2.0',
    'PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2',
    ...['expat', 'libffi', 'libmpdec', 'zlib', 'bzip2', 'Zstandard', 'musl'].map((s) => `${s}\n==`),
  ]) {
    expect(notice).toContain(words);
  }
});

test('a build fails on an empty notice, and says where the text goes', () => {
  const cwd = scratch({
    ...sample({ 'main.ts': `${sampleText('main.ts')}import 'bare';\n` }),
    'node_modules/bare/package.json': { name: 'bare', version: '1.0.0', license: 'MIT' },
    'node_modules/bare/index.js': '',
    'node_modules/bare/LICENSE': '\n',
    'node_modules/bare/README.md': '# bare\n\n## License\n\nMIT',
  });
  const build = () => stepboard(cwd, 'build', 'course', '--out', 'out');
  expect(build()).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/bare 1\.0\.0 \(MIT\) comes without .*licenses\/bare\.txt/),
  });
  expect(existsSync(join(cwd, 'out'))).toBe(false);

  writeFiles(cwd, { 'licenses/bare.txt': 'The words of the licence.' });
  expect(build().status).toBe(0);
  expect(read(cwd, 'out/lessons/settings/third-party-licenses.md')).toBe(
    '## bare 1.0.0 (MIT)\n\nThe words of the licence.\n',
  );
});

test('the workflows name their image, whose packages then stay as they are', () => {
  const folder = join(ROOT, '.github/workflows');
  for (const name of readdirSync(folder)) expect(read(folder, name)).not.toContain('-latest');
});
