// Whatever goes wrong, the figure says what, and offers a retry where one can help.

import { deflateSync } from 'node:zlib';
import { button, loaderTag, ready, strictPolicy, test, underMore } from './embedding.ts';
import { expect } from './fixtures.ts';

const CLAIM = '<step-board lesson="claim"><p>Fallback</p></step-board>';
/** The build recorded no run with this plan, so the figure waits for the worker. */
const REPLANNED = '<step-board lesson="claim" plan="0.read=EIO"></step-board>';

for (const [attributes, message] of [
  ['lesson="nowhere"', /Unknown lesson “nowhere”.*claim/],
  ['lesson="nowhere" lang="zh"', /找不到课程“nowhere”/],
  ['', /No lesson is named/],
  ['lesson="claim" scenario="<b>x"', /Unknown scenario “<b>x”.*blocked/],
  ['lesson="claim" breakpoints="3,top"', /“top” is not a breakpoint/],
]) {
  test(`<step-board ${attributes}> names the cause until it is put right`, async ({
    page,
    post,
    site,
  }) => {
    await post(`${loaderTag(site)}<step-board ${attributes}><p>Fallback</p></step-board>`);
    const figure = page.locator('step-board');
    await expect(page.getByRole('alert')).toHaveText(message);
    await expect(page.getByRole('button')).toHaveCount(0);
    await expect(page.getByText('Fallback')).toBeVisible();
    await expect(ready(figure)).rejects.toThrow();
    const right = { lesson: 'claim', scenario: null, breakpoints: null };
    await figure.evaluate((it, values) => Object.assign(it, values).ready, right);
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}

test('a lesson id from a URL never becomes another path', async ({ page, site }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  for (const id of ['../lessons/claim', '..', '%2e%2e', 'claim/', 'claim?x', '..\\claim']) {
    await page.goto(`${site}embed/?${new URLSearchParams({ lesson: id })}`);
    await expect(page.getByRole('alert')).toContainText(`Unknown lesson “${id}”`);
  }
  expect(requests.filter((url) => /figure\.json|program-/.test(url))).toEqual([]);
});

const HUGE = deflateSync(JSON.stringify({ at: 'x'.repeat(1_000_000) })).toString('base64url');

for (const [kind, hash, message] of [
  ['damaged', '#v1=eJyrVipOTs1LLMrM', /link is damaged/],
  ['newer', '#v9=abc', /newer version/],
  ['huge', `#v1=${HUGE}`, /limit of 1 MB/],
]) {
  test(`a ${kind} link gets a message, and the figure still opens`, async ({ page, site }) => {
    await page.goto(`${site}en/claim/${hash}`);
    await expect(page.getByRole('alert')).toHaveText(message);
    await expect(button(page.locator('step-board[primary]'), 'Step')).toBeEnabled();
  });
}

test('a blocked worker names the directive', async ({ page, post, site }) => {
  const policy = strictPolicy(site).replace(/worker-src [^;]*/, "worker-src 'none'");
  await post(loaderTag(site) + CLAIM, { policy });
  await expect(page.getByRole('alert')).toHaveText(/worker.*blocked.*worker-src blob:/);
  await expect(button(page, 'Step')).toBeEnabled();
});

for (const file of ['player-', 'figure.json']) {
  test(`a failed download of ${file} can be retried`, async ({ page, context, post, site }) => {
    let broken = true;
    await context.route(
      (url) => url.pathname.split('/').at(-1).startsWith(file),
      (route) => (broken ? route.abort() : route.continue()),
    );
    await post(loaderTag(site) + CLAIM);
    const message = new RegExp(`Could not download .*${file.replace('-', '')}`);
    await expect(page.getByRole('alert')).toHaveText(message);
    await expect(ready(page.locator('step-board'))).rejects.toThrow(message);
    await button(page, 'Retry').click();
    await expect(page.getByRole('alert')).toHaveText(message);
    broken = false;
    await button(page, 'Retry').click();
    await underMore(page, 'Run');
    await expect(page.getByRole('region', { name: 'Persisted file' })).toContainText('rev 6');
    // A lazy chunk must find the player that is running, whatever URL that came from.
    await button(page, 'Share').click();
    await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(/#v1=/);
  });
}

for (const file of ['worker-', 'program-']) {
  test(`a failed download of ${file} can be retried`, async ({ page, context, post, site }) => {
    await context.route(`**/${file}*`, (route) => route.abort());
    await post(loaderTag(site) + REPLANNED);
    await expect(page.getByRole('alert')).toHaveText(new RegExp(`Could not download .*${file}`));
    await context.unrouteAll();
    await button(page, 'Retry').click();
    await expect(button(page, 'Step')).toBeEnabled();
  });
}

test('the playground steps without its editor, which Edit then fetches', async ({
  page,
  context,
  post,
  site,
}) => {
  await context.route('**/CodeEditor-*', (route) => route.abort());
  await post(`${loaderTag(site)}<step-board lesson="playground"></step-board>`);
  await expect(page.getByRole('alert')).toContainText('could not be downloaded');
  await expect(button(page, 'Step')).toBeEnabled();
  await context.unrouteAll();
  await button(page, 'Edit').click();
  await expect(page.locator('.cm-content')).toBeFocused();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a download that takes longer than the stall limit is no stall', async ({
  page,
  context,
  post,
  site,
}) => {
  await context.route('**/program-*', (route) => void setTimeout(() => route.continue(), 12_000));
  let workers = 0;
  page.on('worker', () => workers++);
  await post(loaderTag(site) + REPLANNED);
  await ready(page.locator('step-board'));
  expect(workers).toBe(1);
});

test('a worker that is ended from outside is replaced', async ({ page, post, site }) => {
  await page.clock.install();
  await post(loaderTag(site) + REPLANNED);
  await ready(page.locator('step-board'));
  const [worker] = page.workers();
  await Promise.all([worker.waitForEvent('close'), worker.evaluate('setTimeout(close, 50)')]);
  // The build recorded no run with this plan.
  await page
    .locator('step-board')
    .evaluate((it) => it.show({ scenario: 'blocked', plan: '0.read' }));
  await page.clock.runFor(11_000);
  await ready(page.locator('step-board'));
  await underMore(page, 'Run');
  await expect(page.getByRole('status')).toContainText('blocked');
});
