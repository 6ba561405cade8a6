// `stepboard open`, as its user sees it.

import { MAIN, startServer, stepboard, writeFiles } from '../site/command.ts';
import { expect, test as base } from './fixtures.ts';
import { Reading } from './reading.ts';

const COUNT = `import { readFile, writeFile } from 'node:fs/promises';

const text = await readFile('count', 'utf8');
const count = Number(text) + 1;
await writeFile('count', String(count));
console.log(count);
`;
const FILES = {
  'my code/count.ts': COUNT,
  'zero.ts': "import { writeFileSync } from 'node:fs';\nwriteFileSync('count', '0');",
  'rule.ts': "export default ({ files }) => (files.count ? undefined : 'The count is lost.');",
};
const PROGRAM = ['my code/count.ts', '--setup', 'zero.ts'];

const test = base.extend({
  cwd: async ({ cwd }, use) => {
    writeFiles(cwd, FILES);
    await use(cwd);
  },
  open: async ({ cwd, page }, use) => {
    let server;
    await use(async (...args) => {
      server = await startServer(cwd, process.execPath, MAIN, 'open', '--port', '0', ...args);
      await page.goto(server.url);
      return new Reading(page.locator('step-board'));
    });
    await page.close();
    server?.stop();
  },
});

test('shows a file with its panels, and stays in place through saves and a mistake', async ({
  cwd,
  open,
  page,
}) => {
  const it = await open(...PROGRAM);
  await expect(it.panel('count')).toContainText('0');
  await it.press('Step');
  await expect(it.line()).toContainText('Number(text) + 1');

  writeFiles(cwd, { 'my code/count.ts': 'const = 1;' });
  await expect(page.getByRole('main')).toContainText('count.ts:1');
  writeFiles(cwd, { 'my code/count.ts': `console.log('first');\n${COUNT}` });
  await expect(it.figure).toContainText('first');
  await expect(it.line()).toContainText('Number(text) + 1');
});

test('the plan that explore prints opens just before its fault', async ({ cwd, open }) => {
  const search = ['--faults', 'kill', '--rule', 'rule.ts'];
  const [, plan] = /--plan '(.*)'\s*$/.exec(
    stepboard(cwd, 'explore', ...PROGRAM, ...search).stdout,
  );
  const it = await open(...PROGRAM, '--plan', plan, ...search);
  await expect(it.line()).toContainText("await writeFile('count'");
  await it.run();
  await expect(it.status()).toContainText('The count is lost.');
});

test('a race opens on the move that settles it', async ({ open }) => {
  const it = await open(...PROGRAM, '--processes', '2', '--plan', '0.read 1.read');
  await it.ready();
  expect(await it.figure.evaluate((figure) => figure.place.stop)).toMatchObject({
    process: 1,
    move: 1,
  });
});

test("the page's worker runs on the project's files, with built-ins that no import names", async ({
  cwd,
  open,
}) => {
  writeFiles(cwd, {
    'data/old.txt': 'old text',
    'src/save.cjs': `const fs = require('fs');
      const hash = require('crypto')['create' + 'Hash']('md5');
      fs.createReadStream(__dirname + '/../data/old.txt').pipe(hash).on('data', (digest) => {
        try { fs.renameSync('data/old.txt', 'data/new.txt'); } catch (error) { console.log(error.code); }
        console.log(digest.length, process.argv[2], process.env.WHO, new Date(0).getHours());
      });`,
  });
  const it = await open('src/save.cjs', '--env', 'WHO=ann', '--', 'one');
  await it.breakCall('rename', 'EIO');
  await it.run();
  await expect(await it.tab('Output')).toContainText(/EIO\s*16 one ann 0/);
});

test('a wrong command line is refused before anything is served', ({ cwd }) => {
  for (const [args, message] of [
    [['gone.ts'], 'Cannot find gone.ts'],
    [['zero.ts', '--setup', 'gone.ts'], 'Cannot find gone.ts'],
    [['zero.ts', '--plan', '???'], 'Cannot read "???"'],
  ]) {
    const { status, stderr } = stepboard(cwd, 'open', ...args);
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  }
});
