// The manual's examples in a real VitePress build and a real React app.

import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { build } from 'vite';
import { button, example, loaderTag, ready, test } from './embedding.ts';
import { expect } from './fixtures.ts';

let project;

function write(files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(project, path)), { recursive: true });
    writeFileSync(join(project, path), text);
  }
}

test.beforeAll(() => {
  test.setTimeout(300_000);
  project = mkdtempSync(join(tmpdir(), 'stepboard-hosts-'));
  cpSync(new URL('../hosts', import.meta.url), project, { recursive: true });
  execSync('npm ci --prefer-offline --ignore-scripts --no-audit --no-fund', { cwd: project });
});

test.afterAll(() => rmSync(project, { recursive: true, force: true }));

async function expectOutcome(page, code) {
  await ready(page.locator('step-board'));
  await button(page, 'Run').click();
  await expect(page.locator('step-board').getByRole('status')).toContainText(code);
}

test('VitePress: navigation, the dark switch and a pasted snippet', async ({
  page,
  serve,
  site,
}) => {
  test.slow();
  await page.goto(`${site}embed/?lesson=complete&scenario=wrong_owner`);
  await button(page, 'Share').click();
  const snippet = page.getByRole('textbox', { name: 'Element' });
  await expect(snippet).toHaveValue(/step-board/);
  write({
    'blog/.vitepress/config.mjs': example('VitePress', 'js', site),
    'blog/index.md': '[First](./first.md)',
    'blog/first.md': `[Second](./second.md)\n\n${example('VitePress', 'md', site)}`,
    'blog/second.md': `[Home](./index.md)\n\n${(await snippet.inputValue()).replace(/^<script.*\n/, '')}`,
  });
  execSync('npx --no vitepress build blog', { cwd: project });

  const blog = await serve(join(project, 'blog/.vitepress/dist'));
  await page.goto(`${blog}first.html`);
  await expectOutcome(page, 'blocked');
  let loads = 0;
  page.on('load', () => loads++);
  const colour = () => button(page, 'Run').evaluate((it) => getComputedStyle(it).color);
  const light = await colour();
  await page.getByRole('switch').first().click();
  await expect.poll(colour).not.toBe(light);

  await page.getByRole('link', { name: 'Second' }).click();
  await expect(page.locator('step-board[lesson=complete]')).toBeAttached();
  await expectOutcome(page, 'wrong_owner');
  await page.getByRole('link', { name: 'Home' }).click();
  await expect.poll(() => page.workers().length).toBe(0);
  await page.getByRole('link', { name: 'First' }).click();
  await expectOutcome(page, 'blocked');
  expect(loads).toBe(0);
});

test('React: props, null, events and unmounting', async ({ page, serve, site }) => {
  write({
    'app/index.html': `<div id="app"></div><script type="module" src="./app.jsx"></script>${loaderTag(site)}`,
    'app/figure.jsx': example('React', 'jsx', site),
    'app/app.jsx': `
      import { StrictMode, useState } from 'react';
      import { createRoot } from 'react-dom/client';
      import { Figure } from './figure.jsx';
      const pages = {
        one: { lesson: 'claim', scenario: 'blocked' },
        two: { lesson: 'complete', scenario: 'wrong_owner' },
        three: { lesson: 'claim', scenario: null },
        none: null,
      };
      function App() {
        const [name, setName] = useState('one');
        const [step, setStep] = useState(0);
        return <>
          {Object.keys(pages).map((it) => <button key={it} onClick={() => setName(it)}>{it}</button>)}
          <h1>{step}</h1>
          {pages[name] && <Figure {...pages[name]} onStep={setStep} />}
        </>;
      }
      createRoot(document.getElementById('app')).render(<StrictMode><App /></StrictMode>);`,
  });
  await build({ root: join(project, 'app'), configFile: false, logLevel: 'error' });
  await page.goto(await serve(join(project, 'app/dist')));

  await expectOutcome(page, 'blocked');
  const last = await page.locator('step-board').evaluate((it) => it.stepCount - 1);
  await expect(page.locator('h1')).toHaveText(String(last));
  await button(page, 'two').click();
  await expectOutcome(page, 'wrong_owner');
  await button(page, 'three').click();
  await expect(page.getByRole('radio', { name: 'Ready' })).toBeChecked();
  await button(page, 'none').click();
  await expect.poll(() => page.workers().length).toBe(0);
  await button(page, 'one').click();
  await expectOutcome(page, 'blocked');
});
