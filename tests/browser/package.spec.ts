// The package as its users install it: from a git URL, and from a tarball.

import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import crc32 from 'crc-32';
import { ROOT, scratchFolder, startServer, writeFiles } from '../site/command.ts';
import { expect, SITE, test } from './fixtures.ts';

/** Without what `npm test` adds, which would lead npm and Node back into the checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(?!config_(registry|cache|userconfig))/.test(name),
  ),
);
const run = (cwd: string, command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
const tool = (name: string) => join(ROOT, 'node_modules/.bin', name);

let scratch: string;
let repository: string;

test.describe.configure({ timeout: 600_000 });

// A repository of the files as they are now, so that no test builds in the checkout.
test.beforeAll(() => {
  scratch = scratchFolder();
  repository = join(scratch, 'repository');
  const left = ['.git', 'node_modules', 'dist', 'test-results'].map((name) => join(ROOT, name));
  cpSync(ROOT, repository, { recursive: true, filter: (path) => !left.includes(path) });
  const author = ['-c', 'user.name=test', '-c', 'user.email=', '-c', 'commit.gpgsign=false'];
  run(repository, 'git', 'init');
  run(repository, 'git', 'add', '.');
  run(repository, 'git', ...author, 'commit', '-m', 'Test');
});
test.afterAll(() => rmSync(scratch, { recursive: true }));

function install(name: string, source: string) {
  const cwd = join(scratch, name);
  writeFiles(cwd, { 'package.json': { private: true, type: 'module' } });
  run(cwd, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source);
  expect(readdirSync(join(cwd, 'node_modules')).filter((one) => /vite|svelte/.test(one))).toEqual(
    [],
  );
  return cwd;
}

async function expectToStep(page: Page, url: string) {
  await page.goto(url);
  const figure = page.locator('step-board').first();
  await figure.getByRole('button', { name: /^Step/ }).click();
  await expect.poll(() => figure.evaluate((element) => element.step)).toBeGreaterThan(0);
}

/** The build recorded no run with this plan, so the worker has to run the package. */
async function expectTheSum(page: Page, url: string) {
  await page.goto(`${url}#plan=0.open&step=end`);
  await expect(page.getByRole('region', { name: 'sum.txt' })).toContainText(
    `${crc32.str('stepboard')}`,
  );
}

async function expectToServe(page: Page, cwd: string) {
  const server = await startServer(cwd, 'npx', '--no', 'stepboard', 'serve', '--port', '0');
  try {
    await expectToStep(page, `${server.url}en/claim/`);
    await expect(page.locator('step-board .listing').first()).toContainText('claimTask');
    // Pyodide is not installed.
    await expect(page.locator('.editions')).toHaveCount(0);
    await page.goto('about:blank');
  } finally {
    server.stop();
  }
}

function expectALibrary(cwd: string) {
  writeFiles(cwd, {
    'use.ts': `import { openBoard } from 'stepboard/tasks';
      import type { Rule } from 'stepboard/lesson';
      export const rule: Rule = ({ ends }) => ends[0];
      export const revision: number = (await openBoard('.tasks').read()).revision;
      // @ts-expect-error An id is a string.
      await openBoard('.tasks').claim(1, 'a');`,
    'use.js': `import { openBoard } from 'stepboard/tasks';
      const board = openBoard('.tasks');
      await board.create({ id: 'a', subject: 'A', description: '', blockedBy: [] });
      console.log((await board.claim('a', 'me')).status);`,
  });
  expect(run(cwd, 'node', 'use.js')).toBe('in_progress\n');
  expect(run(cwd, tool('tsc'), '--noEmit', '--strict', '--module', 'nodenext', 'use.ts')).toBe('');
}

test('from a git URL, it builds itself, serves the course and is a typed library', async ({
  page,
}) => {
  const cwd = install('from-git', `git+${pathToFileURL(repository)}`);
  await expectToServe(page, cwd);
  expectALibrary(cwd);
});

test('from a tarball, it serves, makes a course to embed, and is a typed library', async ({
  page,
  serve,
}) => {
  // The test above builds the package from its sources, so this one packs the build that is there.
  const filter = (path: string) => path !== SITE;
  cpSync(join(ROOT, 'dist'), join(repository, 'dist'), { recursive: true, filter });
  run(repository, 'npm', 'pkg', 'delete', 'scripts.prepare');
  const tarball = join(repository, run(repository, 'npm', 'pack').trim().split('\n').at(-1)!);
  expect(run(scratch, tool('publint'), '--strict', tarball)).toContain('All good');

  const cwd = install('from-tarball', tarball);
  expect(existsSync(join(cwd, 'node_modules/stepboard/dist/cli/third-party-licenses.md'))).toBe(
    true,
  );
  await expectToServe(page, cwd);

  // A package of the user's own, from the checkout so that nothing is downloaded.
  cpSync(join(ROOT, 'node_modules/crc-32'), join(cwd, 'node_modules/crc-32'), { recursive: true });
  writeFiles(cwd, {
    'sum.cjs': `const { str } = require('crc-32');
      require('fs').writeFileSync('sum.txt', String(str('stepboard')));`,
  });
  const lines = [
    'new course',
    'new course --from sum.cjs',
    'check course',
    'build course --out site',
  ];
  for (const line of lines) {
    run(cwd, 'npx', '--no', 'stepboard', ...line.split(' '));
  }
  const site = await serve(join(cwd, 'site'), { base: '/figures/' });
  writeFiles(cwd, {
    'blog/index.html': `<!doctype html><script type="module" src="${site}stepboard.js"></script>
      <step-board lesson="settings"></step-board>`,
  });
  await expectToStep(page, await serve(join(cwd, 'blog')));
  const licences = readFileSync(join(cwd, 'site/lessons/sum/third-party-licenses.md'), 'utf8');
  expect(licences).toMatch(/crc-32[^]*Apache/);
  await expectTheSum(page, `${site}en/sum/`);
  const opened = await startServer(
    cwd,
    'npx',
    '--no',
    'stepboard',
    'open',
    'sum.cjs',
    '--port',
    '0',
  );
  await expectTheSum(page, opened.url).finally(opened.stop);
  expectALibrary(cwd);
});
