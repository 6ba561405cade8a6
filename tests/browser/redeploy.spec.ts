// After a redeploy, a visitor with any mix of cached files gets one version of a figure.

import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sirv from 'sirv';
import { scratchFolder, stepboard, writeFiles } from '../site/command.ts';
import { sample, sampleText } from '../site/sample.ts';
import { button, loaderTag, ready, test } from './embedding.ts';
import { expect } from './fixtures.ts';

let cwd: string;
const folder = (name) => join(cwd, name);
/** The build recorded no run with this plan, so the figure needs its program. */
const FIGURE = '<step-board lesson="settings" plan="0.write=EIO"></step-board>';

/** Gives the player another name, as an upgrade of Stepboard does. */
function renamePlayer(site) {
  const name = JSON.parse(readFileSync(join(site, 'player.json'), 'utf8')).split('/')[1];
  renameSync(join(site, 'assets', name), join(site, 'assets/player-older.js'));
  for (const path of readdirSync(site, { recursive: true }).filter((one) =>
    /\.js(on)?$/.test(one),
  )) {
    const text = readFileSync(join(site, path), 'utf8');
    writeFileSync(join(site, path), text.replaceAll(name, 'player-older.js'));
  }
}

test.beforeAll(() => {
  cwd = scratchFolder();
  writeFiles(cwd, sample());
  stepboard(cwd, 'build', 'course', '--out', 'old');
  cpSync(folder('old'), folder('rebuilt'), { recursive: true });
  renamePlayer(folder('old'));
  const changed = sampleText('settings.ts').replace('= value;', "= 'changed';");
  writeFiles(cwd, sample({ 'settings.ts': `// Two lines\n// more.\n${changed}` }));
  for (const out of ['new', 'rebuilt']) stepboard(cwd, 'build', 'course', '--out', out);
});
test.afterAll(() => rmSync(cwd, { recursive: true }));

/** Hosts each path from the folder that `choose` names, and lets browsers keep it for an hour. */
const host = (choose) => (request, response) => {
  response.setHeader('Cache-Control', 'max-age=3600');
  sirv(folder(choose(request.url)))(request, response);
};

const OLD = { line: '= value;', theme: 'dark' };
const NEW = { line: "= 'changed';", theme: 'changed' };

/** The text shows the lesson's version, and the value at the marked line shows the program's. */
async function expectVersion(page, { line, theme }) {
  const figure = page.locator('step-board');
  await ready(figure);
  await expect(figure).toContainText(line);
  await figure.evaluate(
    (it) => (it.show({ plan: '0.write=EIO', at: 'await writeFile' }), it.ready),
  );
  await expect(figure.locator('.current').filter({ hasText: 'await writeFile' })).toBeVisible();
  await expect(figure.getByRole('region', { name: 'In memory' })).toContainText(`"${theme}"`);
  await expect(button(figure, 'Step')).toBeEnabled();
}

test('a cached loader whose player is gone shows the new version', async ({
  page,
  post,
  serve,
}) => {
  let deployed = 'old';
  const site = await serve(host(() => deployed));
  await post(loaderTag(site) + FIGURE, { policy: '' });
  await expectVersion(page, OLD);
  deployed = 'new';
  await page.goto(page.url());
  await expectVersion(page, NEW);
});

test('an old loader from a shared cache finds the new player', async ({ page, post, serve }) => {
  const site = await serve(host((url) => (url === '/stepboard.js' ? 'old' : 'new')));
  await post(loaderTag(site) + FIGURE, { policy: '' });
  await expectVersion(page, NEW);
});

test('an old lesson from a shared cache still gets its own program', async ({
  page,
  post,
  serve,
}) => {
  const old = readFileSync(folder('old/lessons/settings/figure.json'), 'utf8');
  const player = JSON.parse(readFileSync(folder('new/player.json'), 'utf8'));
  writeFiles(cwd, { 'cache/lessons/settings/figure.json': { ...JSON.parse(old), player } });
  const site = await serve(host((url) => (url.endsWith('figure.json') ? 'cache' : 'rebuilt')));
  await post(loaderTag(site) + FIGURE, { policy: '' });
  await expectVersion(page, OLD);
});
