// A lesson about a published package: drafted from one file, built, stepped, broken and edited.

import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, stepboard, writeFiles } from '../site/command.ts';
import { expect, test } from './fixtures.ts';
import { figureIn } from './reading.ts';

const SAVE = `const writeFileAtomic = require('write-file-atomic');
writeFileAtomic.sync('config.json', '{"theme":"dark"}');
console.log(require('fs').readdirSync('.'));
`;

const EDITED = `const { createReadStream } = require('fs');
const { text } = require('stream/consumers');
require('write-file-atomic')('config.json', 'edited')
  .then(() => text(createReadStream('config.json')))
  .then((saved) => console.log(saved, require('zlib').crc32(saved), new Error('here').stack));
`;

test('a CommonJS file that uses a package becomes a whole figure', async ({ cwd, page, serve }) => {
  writeFiles(cwd, { 'save.js': SAVE });
  symlinkSync(join(ROOT, 'node_modules'), join(cwd, 'node_modules'));
  for (const line of ['new course --from save.js', 'check course', 'build course --out site']) {
    expect(stepboard(cwd, ...line.split(' '))).toMatchObject({ status: 0, stderr: '' });
  }
  const notices = readFileSync(join(cwd, 'site/lessons/save/third-party-licenses.md'), 'utf8');
  expect(notices).toMatch(/## signal-exit [^]*## write-file-atomic 8\.0\.0 \(ISC\)/);

  await page.goto(`${await serve(join(cwd, 'site'))}en/save/`);
  const it = await figureIn(page);
  await it.press('Step');
  await expect(it.line()).toContainText('writeFileAtomic.sync');
  await it.press('Into');
  await expect(it.part('.file-bar')).toContainText('write-file-atomic');
  await expect(it.code()).toContainText('function writeFileSync');

  // The build recorded no run with a fault, so this one is the worker's.
  await it.breakCall('rename', 'EIO');
  await it.run();
  await expect(it.status()).toContainText('EIO');

  await it.press('Restore', 'Edit');
  await it.apply(EDITED);
  await it.run();
  await expect(await it.tab('Output')).toContainText(
    /edited 3268062305 Error: here\s+at \/work\/save.js:5/,
  );
});
