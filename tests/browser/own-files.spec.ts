// A reader's own tasks.json and .tasks folder.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { boards } from '../cases/cases.ts';
import { writeFiles } from '../site/command.ts';
import { expect } from './fixtures.ts';
import { test, type Reading } from './reading.ts';

const task = (id, blocked_by = [], subject = id) => ({
  id,
  subject,
  description: '',
  status: 'pending',
  owner: null,
  blocked_by,
  result: '',
});
const boardOf = (...tasks) => ({
  version: 1,
  revision: 41,
  tasks: Object.fromEntries(tasks.map((one) => [one.id, one])),
});

async function choose(it: Reading, content: string | Buffer) {
  const file = { name: 'tasks.json', mimeType: 'application/json', buffer: Buffer.from(content) };
  await it.figure.locator('input[type=file]').setInputFiles(file);
}

async function downloaded(it: Reading) {
  const download = it.figure.page().waitForEvent('download');
  await it.press('Download the result');
  return readFileSync(await (await download).path());
}

test('each board of the cases opens, or is refused with its cause', async ({ read }) => {
  const it = await read('load');
  const output = await it.tab('Output');
  for (const { name, bytes, ready, error } of boards) {
    await test.step(name, async () => {
      await it.choose('missing');
      await choose(it, bytes);
      await expect(it.status()).toContainText(error ?? 'Finished');
      if (error) await expect(it.status()).toContainText(/tasks\.json \w.{10,}/);
      for (const id of ready ?? []) await expect(output).toContainText(id);
    });
  }
});

test('operations build on each other, and nothing leaves the page', async ({ page, read }) => {
  const it = await read('load');
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const subject = '<img src=x onerror=alert(1)> 写 🚀';
  const saved = `\ufeff${JSON.stringify(boardOf(task('write', [], subject)), null, '\t')}`;
  await choose(it, saved);
  await expect(it.panel('Persisted file')).toContainText('rev 41');
  await expect(it.panel('Persisted file').getByTitle(subject)).toBeVisible();
  expect(`${await downloaded(it)}`).toBe(saved);

  for (const [operation, revision] of [
    ['Claim', 42],
    ['Complete', 43],
  ]) {
    await it.figure.getByLabel('Operation').selectOption(operation);
    await it.figure.getByLabel('Task id').fill('write');
    await it.press('Go');
    await expect(it.panel('Persisted file')).toContainText(`rev ${revision}`);
  }
  const result = JSON.parse(`${await downloaded(it)}`);
  expect(result.tasks.write).toMatchObject({ subject, status: 'completed', owner: 'worker-a' });
  const ownParts = /\/(assets\/[\w.-]+\.js|lessons\/load\/(program-\w+\.js|run-\w+\.json))$/;
  // The worker starts from a blob, and may do so at any moment.
  expect(requests.filter((url) => !ownParts.test(url) && !url.startsWith('blob:'))).toEqual([]);
});

test('a double click acts once, and the result outlives a reload and a change of language', async ({
  page,
  read,
}) => {
  const it = await read('load');
  await choose(it, JSON.stringify(boardOf(task('write'))));
  await it.figure.getByLabel('Operation').selectOption('Claim');
  await it.figure.getByLabel('Task id').fill('write');
  await it.button('Go').dblclick({ delay: 100 });
  await it.ready();
  await expect(it.status()).toContainText('Finished');
  await page.reload();
  await expect(it.panel('Persisted file')).toContainText('rev 42');
  await page.locator('.masthead [hreflang]').click();
  await page.waitForURL(/\/zh\//);
  await expect(it.part('.own input[name=argument]').first()).toHaveValue('write');

  await it.choose('missing');
  await page.locator('.masthead [hreflang]').click();
  await page.waitForURL(/\/en\//);
  expect(JSON.parse(`${await downloaded(it)}`).tasks.write.owner).toBe('worker-a');

  await choose(it, JSON.stringify(boardOf()).padEnd(4_000_001));
  await expect(it.part('.own')).toContainText('download them before you leave');
});

test('a dropped board of 20 tasks shows every card, none over another', async ({ read }) => {
  const it = await read('load');
  const tasks = Array.from({ length: 20 }, (_, n) =>
    task(`task-${n}`, n ? [`task-${(n - 1) >> 1}`] : []),
  );
  await expect(it.button('Choose a file')).toBeVisible();
  await it.code().evaluate(
    (code, text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'board.json'));
      code.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    JSON.stringify(boardOf(...tasks)),
  );
  const cards = it.panel('Persisted file').getByRole('listitem');
  await expect(cards).toHaveCount(20);
  const faults = await cards.evaluateAll((all) => {
    const boxes = all.map((card) => card.getBoundingClientRect());
    const meet = (a, b) => a !== b && a.top === b.top && a.left < b.right && b.left < a.right;
    const cut = all.filter(({ firstElementChild: name }) => name.scrollWidth > name.clientWidth);
    return cut.length + boxes.filter((a) => boxes.some((b) => meet(a, b))).length;
  });
  expect(faults).toBe(0);
});

test('a file over the disk limit is refused by name', async ({ read }) => {
  const it = await read('load');
  await choose(it, Buffer.alloc(16_000_001));
  await expect(it.figure.getByRole('alert')).toContainText('16 MB');
});

test('a folder of tasks opens, and comes back as a zip', async ({ context, read }, {
  outputDir,
}) => {
  const folder = `${outputDir}/.tasks`;
  const id = 'task_0000000a';
  const text = JSON.stringify({
    id,
    subject: '<b>写</b>',
    description: '',
    status: 'pending',
    owner: null,
    blockedBy: [],
  });
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/${id}.json`, text);
  const it = await read('files');
  await it.figure.locator('input[type=file]').setInputFiles(folder);
  await expect(it.status()).toContainText('Finished');
  await expect(it.figure.locator('.panel.file .task')).toContainText(['<b>写</b>']);
  await context.route('**/zip-*', (route) => route.abort());
  await it.press('Download the result');
  await expect(it.figure.getByRole('alert')).toContainText('could not be downloaded');
  await context.unrouteAll();
  expect(strFromU8(unzipSync(await downloaded(it))[`.tasks/${id}.json`])).toBe(text);
});

/** A drag from the desktop. Only the browser itself can give it the entries of a folder. */
async function drop(it: Reading, path: string) {
  await it.part('.own').scrollIntoViewIfNeeded();
  const { x, y } = await it.part('.own').boundingBox();
  const devtools = await it.figure.page().context().newCDPSession(it.figure.page());
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await devtools.send('Input.dispatchDragEvent', { type, x: x + 20, y: y + 10, data });
  }
}

test('a dropped file opens, and its link opens the same step on it', async ({ page, read }, {
  outputDir,
}) => {
  writeFiles(outputDir, { 'mine.json': boardOf(task('write')) });
  const it = await read('load');
  await drop(it, `${outputDir}/mine.json`);
  await it.figure.getByLabel('Operation').selectOption('Claim');
  await it.figure.getByLabel('Task id').fill('write');
  await it.press('Go');
  await expect(it.panel('Persisted file')).toContainText('rev 42');
  await it.press('Rewind', 'Step', 'Step', 'Share');
  await expect(it.figure.getByRole('dialog')).toContainText('holds your own files');
  await it.press('Share');
  const [line, link] = [await it.line().innerText(), await it.link()];
  await page.goto('about:blank');
  await page.goto(link);
  await expect(it.figure.getByLabel('Task id')).toHaveValue('write');
  await expect(it.panel('Persisted file')).toContainText('rev 41');
  expect(await it.line().innerText()).toBe(line);
});

for (const way of ['dropped', 'chosen']) {
  test(`the folder that holds .tasks is ${way}, and a task is completed by its id`, async ({
    read,
  }, { outputDir }) => {
    const id = 'task_0000000a';
    const write = { id, subject: 'write', description: '', status: 'in_progress', blockedBy: [] };
    writeFiles(outputDir, {
      [`project/.tasks/${id}.json`]: { ...write, owner: 'agent' },
      'project/package.json': {},
    });
    const it = await read('files');
    if (way === 'dropped') await drop(it, `${outputDir}/project`);
    else await it.part('input[type=file]').setInputFiles(`${outputDir}/project`);
    await expect(it.status()).toContainText(`write (${id})`);
    await expect(it.part('.task').getByText(id)).toBeVisible();
    await it.figure.getByLabel('Operation').selectOption('Complete');
    await it.figure.getByLabel('Task id').fill(id);
    await it.press('Go');
    await expect(it.status()).toContainText('Completed write. Unlocked: none.');
  });
}
