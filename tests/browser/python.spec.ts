// Python in a page: a lesson that needs no interpreter until it is broken, and a block in a post.

import { marked } from 'marked';
import { example, loaderTag, test } from './embedding.ts';
import { expect } from './fixtures.ts';
import { figureIn } from './reading.ts';

const INTERPRETER = '**/python/pyodide-*/*';

test('a lesson needs no interpreter for its scenarios and first faults, nor waits for one', async ({
  context,
  read,
}) => {
  const asked = [];
  await context.route(INTERPRETER, (route) => void asked.push(route));
  const it = await read('claim-python');
  const loading = it.figure.getByRole('progressbar', { name: 'Loading Python' });
  const saved = it.panel('Persisted file');
  const show = (place) => it.figure.evaluate((figure, place) => figure.show(place), place);
  await it.run();
  expect(asked).toEqual([]);

  await it.press('Break it');
  await expect.poll(() => asked.length).toBeGreaterThan(0);
  await it.figure.getByRole('dialog').getByRole('button', { name: 'ENOSPC' }).click();
  await expect(it.status()).toContainText('ENOSPC');
  await expect(loading).toBeHidden();

  await show({ scenario: 'blocked', plan: '0.read=EIO' });
  await expect(loading).toBeVisible();
  await expect(saved).toBeHidden();
  await it.choose('taken');
  await it.run();
  await expect(it.status()).toContainText('not_pending');
  await expect(loading).toBeHidden();

  await show({ scenario: 'blocked', plan: '0.read=EIO' });
  await expect(saved).toBeHidden();
  await it.press('Cancel');
  await context.route(INTERPRETER, (route) => route.abort());
  for (const route of asked) await route.abort();
  await expect(it.part('input[value=taken]')).toBeChecked();
  await expect(it.status()).toContainText('not_pending');
  await expect(it.figure.getByRole('alert')).toHaveCount(0);

  await show({ plan: '0.read=EIO' });
  await expect(it.figure.getByRole('alert')).toContainText('Python could not be downloaded.');
});

test('any other fault, and an edit, run on the site’s own interpreter', async ({
  context,
  read,
  site,
}) => {
  test.slow();
  const requests = [];
  context.on('request', (request) => requests.push(request.url()));
  const it = await read('playground-python', 'safe_save');
  await expect(it.editor()).toBeVisible();
  expect(requests.filter((url) => url.includes('/python/'))).toEqual([]);
  await it.breakCall('fsync', 'EIO');
  await expect(it.figure).toContainText('Input/output error');
  expect(requests.filter((url) => url.startsWith('http') && !url.startsWith(site))).toEqual([]);

  await it.apply("open('other.txt', 'w').write(str(None))");
  await it.run();
  await expect(it.panel('other.txt')).toContainText('None');
  await expect(it.editor().locator('.token-string').first()).toHaveText("'other.txt'");
});

test('the manual’s Python block races in a post, under the strict policy', async ({
  page,
  post,
  site,
}) => {
  test.slow();
  await post(loaderTag(site) + marked.parse(example('Python blocks', 'md', site)));
  const it = await figureIn(page);
  await expect(it.part('.token-keyword').first()).toHaveText('from');
  const search = await it.tab('Every schedule');
  await it.press('Search');
  await expect(search).toContainText(/[2-9] outcomes/);
});
