// What is private reaches neither a trace, nor another origin, nor a built site.

import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { MAIN, startServer, stepboard } from '../site/command.ts';
import { filesIn, projectWith, tracedIn } from './projects.ts';

const PATHS = ['.env', 'to-env', '.hidden/key', 'out', 'out-folder/key', '../key', 'data.txt'];
const MAIN_JS = `const fs = require('fs');
for (const path of ${JSON.stringify(PATHS)}) {
  try { console.log(fs.readFileSync(path, 'utf8')); } catch (error) { console.log(error.code); }
}
console.log(fs.readdirSync('.').join());`;

const project = (more = {}) =>
  projectWith({
    key: 'SECRET outside',
    'app/package.json': '{}',
    'app/main.js': MAIN_JS,
    'app/.env': 'SECRET env',
    'app/.hidden/key': 'SECRET hidden',
    'app/to-env': '-> .env',
    'app/out': '-> ../key',
    'app/out-folder': '-> ..',
    'app/data.txt': 'shared data',
    'app/unread.txt': 'SECRET unread',
    ...more,
  });
const holdsSecret = (text: string) => text.includes('SECRET') || text.includes(btoa('SECRET'));

test('a trace has none of it, and says how to let it in', () => {
  const { stdout, stderr } = stepboard(join(project(), 'app'), 'trace', 'main.js');
  expect(stdout).toBe(
    `${'ENOENT\n'.repeat(6)}shared data\ndata.txt,main.js,package.json,to-env,unread.txt\n`,
  );
  expect(stderr).toContain('--include .env');
});

test('what is named is there, and no more', async () => {
  const options = { files: ['main.js'], include: ['.env', 'out', '../key'] };
  const [output] = (await tracedIn(join(project(), 'app'), options)).output;
  expect(output.split('\n').slice(0, 6)).toEqual([
    'SECRET env',
    'SECRET env',
    'ENOENT',
    'SECRET outside',
    'ENOENT',
    'SECRET outside',
  ]);
});

test('data is not loaded as a module either', async () => {
  const cwd = project({
    'app/main.js': `for (const load of [() => require('./.a.json'), () => require('./b'), () => require('../' + 'c.json')])
      try { console.log(load()); } catch (error) { console.log(error.code); }`,
    'app/.a.json': '1',
    'app/b.json': '-> ../c.json',
    'c.json': '2',
  });
  const printed = async (include) =>
    (await tracedIn(join(cwd, 'app'), { files: ['main.js'], include })).output[0];
  expect(await printed([])).toBe('MODULE_NOT_FOUND\n'.repeat(3));
  expect(await printed(['.a.json', '../c.json'])).toBe('1\n2\n2\n');
});

test('from the folder above, only the project is there', async () => {
  const cwd = project({ 'app/main.js': "console.log(require('fs').readdirSync('.'), __dirname)" });
  expect((await tracedIn(cwd, { files: ['app/main.js'] })).output).toEqual([
    "[ 'app' ] /work/app\n",
  ]);
});

test('open serves only what was read, and only to its own page', async () => {
  const server = await startServer(
    join(project(), 'app'),
    process.execPath,
    MAIN,
    'open',
    'main.js',
    '--port',
    '0',
  );
  onTestFinished(server.stop);
  const get = (headers = {}) => fetch(`${server.url}lessons/main/figure.json`, { headers });
  const text = await (await get()).text();
  expect([text.includes(btoa('shared data')), holdsSecret(text)]).toEqual([true, false]);
  expect((await get({ origin: 'http://localhost:1' })).status).toBe(403);
  expect((await get({ 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'iframe' })).status).toBe(
    403,
  );
});

test.each([
  ['.', true],
  [undefined, false],
])('a built lesson with the project %s', (folder, hasData) => {
  const scenarios = [{ id: 'run', title: 'Run', stages: ['main.js'], expect: {} }];
  const lesson = JSON.stringify({ version: 1, title: 'App', project: folder, scenarios });
  const cwd = project({ 'app/lesson.json': lesson });
  const { stdout, stderr } = stepboard(cwd, 'build', 'app', '--out', 'site');
  expect([stderr, /data files:\n {2}app\/data.txt\n/.test(stdout)]).toEqual(['', hasData]);
  const texts = Object.values(filesIn(join(cwd, 'site')));
  expect(texts.some((text) => text.includes('shared data'))).toBe(hasData);
  expect(texts.filter(holdsSecret)).toEqual([]);
});
