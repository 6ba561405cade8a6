// The manual's examples in sites that the real Hugo, Hexo, VitePress and Astro build, and in React.

import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { example, loaderTag, readmeExample, test } from '../browser/embedding.ts';
import {
  BOARD_POST,
  expectBoardPost,
  expectJournalPost,
  JOURNAL_POST,
} from '../browser/embedding.ts';
import { expect } from '../browser/fixtures.ts';
import { figureIn, type Reading } from '../browser/reading.ts';
import { writeFiles } from '../site/command.ts';

const AWKWARD = [
  'if (1 < 2 && true) {',
  '\tconsole.log(`{{ 写 }} &amp;',
  '',
  '\t<b>`, require("fs").readFileSync("a.json", "utf8"));',
  '}',
].join('\n');
const DATA = '// a.json\n{ "from": "the disk" }';

let project;
const write = (files) => writeFiles(project, files);
const run = (command, folder = '.') =>
  execSync(command, {
    cwd: join(project, folder),
    env: { ...process.env, ASTRO_TELEMETRY_DISABLED: '1' },
  });

test.beforeAll(() => {
  test.setTimeout(600_000);
  project = mkdtempSync(join(tmpdir(), 'stepboard-hosts-'));
  for (const name of ['package.json', 'package-lock.json']) {
    cpSync(new URL(name, import.meta.url), join(project, name));
  }
  run('npm ci --prefer-offline --ignore-scripts --no-audit --no-fund');
});

test.afterAll(() => rmSync(project, { recursive: true, force: true }));

/** The README's example, the awkward code under each fence, and two whole posts. Lines end in CRLF. */
function postWith(site: string, fences: string[]): string {
  const figureOf = (fence) =>
    `<step-board>\n\n\`\`\`json\n${DATA}\n\`\`\`\n\n\`\`\`${fence}\n${AWKWARD}\n\`\`\`\n\n</step-board>\n`;
  return [readmeExample(site), ...fences.map(figureOf), BOARD_POST, JOURNAL_POST]
    .join('\n')
    .replaceAll('\n', '\r\n');
}

async function figureAt(page, index = 0) {
  const it = await figureIn(page, index);
  await it.press('Run');
  return it;
}

/** Share gives back the text that the figure has read. */
async function expectAsTyped(it: Reading, code: string) {
  await it.press('Share');
  const field = it.figure.getByRole('textbox', { name: 'Markdown' });
  await expect.poll(() => field.inputValue()).toContain(`\`\`\`js\n${code}\n\`\`\``);
  await field.press('Escape');
}

async function expectPost(page, awkwardFigures: number) {
  await expect((await figureAt(page)).panel('config.json')).toContainText('dark');
  for (let index = 1; index <= awkwardFigures; index++) {
    const it = await figureAt(page, index);
    await expect(it.status()).toContainText('the disk');
    await expectAsTyped(it, AWKWARD);
  }
}

async function expectWholePosts(page) {
  test.slow();
  const count = await page.locator('step-board').count();
  await expectBoardPost(await figureIn(page, count - 2));
  await expectJournalPost(await figureIn(page, count - 1));
}

const expectOutcome = async (page, code) =>
  expect((await figureAt(page)).status()).toContainText(code);

test('Hugo', async ({ page, serve, site }) => {
  const fences = ['js', 'js {linenos=table}', 'js {linenos=inline}'];
  write({
    'hugo/hugo.toml': example('Hugo, Hexo and Jekyll', 'toml', site),
    'hugo/layouts/home.html': '<!doctype html><meta charset="utf-8">{{ .Content }}',
    'hugo/content/_index.md': `---\ntitle: Post\n---\n${postWith(site, fences)}`,
  });
  run('hugo', 'hugo');
  await page.goto(await serve(join(project, 'hugo/public')));
  await expectPost(page, fences.length);
  await expectWholePosts(page);
});

test('Hexo', async ({ page, serve, site }) => {
  const dependencies = { hexo: '*', 'hexo-renderer-marked': '*' };
  write({
    'hexo/package.json': JSON.stringify({ hexo: {}, dependencies }),
    'hexo/_config.yml': 'theme: bare',
    'hexo/themes/bare/layout/page.njk': '<!doctype html><meta charset="utf-8">{{ page.content }}',
    'hexo/source/index.md': `---\ntitle: Post\n---\n${postWith(site, ['js'])}`,
  });
  run('node ../node_modules/hexo/bin/hexo generate', 'hexo');
  await page.goto(await serve(join(project, 'hexo/public')));
  await expectPost(page, 1);
  await expectWholePosts(page);
});

test('Astro', async ({ page, serve, site }) => {
  write({
    'astro/src/pages/index.md': postWith(site, ['js']),
    'astro/src/pages/lesson.astro': example('Astro', 'astro', site),
  });
  run('npx --no astro build --root astro');
  const blog = await serve(join(project, 'astro/dist'));
  await page.goto(blog);
  await expectPost(page, 1);
  await expectWholePosts(page);
  await page.goto(`${blog}lesson/`);
  await expectOutcome(page, 'blocked');
});

test('VitePress: navigation, the dark switch and a pasted snippet', async ({
  page,
  serve,
  site,
}) => {
  await page.goto(`${site}embed/?lesson=complete&scenario=wrong_owner`);
  await page.getByRole('button', { name: 'Share' }).click();
  const snippet = page.getByRole('textbox', { name: 'Element' });
  await expect(snippet).toHaveValue(/step-board/);
  const withoutScript = (text) => text.replace(/^<script.*\r?\n/, '');
  const fences = ['js', 'js:line-numbers'];
  write({
    'blog/.vitepress/config.mjs': example('VitePress', 'js', site),
    'blog/index.md': '[First](./first.md)',
    'blog/first.md': `[Second](./second.md)\n\n${example('VitePress', 'md', site)}`,
    'blog/second.md': `[Third](./third.md)\n\n${withoutScript(await snippet.inputValue())}`,
    'blog/third.md': `[Home](./index.md)\n\n${withoutScript(postWith(site, fences))}`,
  });
  run('npx --no vitepress build blog');

  const blog = await serve(join(project, 'blog/.vitepress/dist'));
  await page.goto(`${blog}first.html`);
  await expectOutcome(page, 'blocked');
  let loads = 0;
  page.on('load', () => loads++);
  const colour = () => page.locator('.figure').evaluate((it) => getComputedStyle(it).color);
  const light = await colour();
  await page.getByRole('switch').first().click();
  await expect.poll(colour).not.toBe(light);

  await page.getByRole('link', { name: 'Second' }).click();
  await expect(page.locator('step-board[lesson=complete]')).toBeAttached();
  await expectOutcome(page, 'wrong_owner');
  await page.getByRole('link', { name: 'Third' }).click();
  await expect(page.locator('step-board')).toHaveCount(5);
  await expectPost(page, fences.length);
  await page.getByRole('link', { name: 'Home' }).click();
  await expect.poll(() => page.workers().length).toBe(0);
  await page.getByRole('link', { name: 'First' }).click();
  await expectOutcome(page, 'blocked');
  expect(loads).toBe(0);

  await page.goto(`${blog}third.html`);
  await expectPost(page, fences.length);
  await expectWholePosts(page);
});

test('highlight.js guesses a language for a block that has none', async ({ page, serve, site }) => {
  const code = "console.log('a guess');";
  write({
    'guess/index.html': `<meta charset="utf-8"><step-board><pre><code>${code}</code></pre></step-board><script type="module" src="./page.js"></script>${loaderTag(site)}`,
    'guess/page.js': `import hljs from 'highlight.js';
      hljs.configure({ languages: ['ruby', 'lua'] });
      hljs.highlightAll();`,
  });
  await build({ root: join(project, 'guess'), configFile: false, logLevel: 'error' });
  await page.goto(await serve(join(project, 'guess/dist')));
  await expect(page.locator('step-board > pre > code')).toHaveClass(/language-(ruby|lua)/);
  await expectOutcome(page, 'a guess');
});

test('React: props, null, events, code blocks and navigation', async ({ page, serve, site }) => {
  const saving = /```js\n([^]*?)\n```/.exec(readmeExample(site))[1];
  const printing = AWKWARD.replace(/, require.*;/, ');');
  write({
    'app/index.html': `<meta charset="utf-8"><div id="app"></div><script type="module" src="./app.jsx"></script>${loaderTag(site)}`,
    'app/figure.jsx': example('React', 'jsx', site),
    'app/app.jsx': `
      import { StrictMode, useState } from 'react';
      import { createRoot } from 'react-dom/client';
      import { Figure, Snippet } from './figure.jsx';
      function App() {
        const [name, setName] = useState('one');
        const [step, setStep] = useState(0);
        const pages = {
          one: <Figure lesson="claim" scenario="blocked" onStep={setStep} />,
          two: <Figure lesson="complete" scenario="wrong_owner" onStep={setStep} />,
          three: <Figure lesson="claim" scenario={null} onStep={setStep} />,
          saving: <Snippet code={${JSON.stringify(saving)}} />,
          printing: <Snippet code={${JSON.stringify(printing.replaceAll('\n', '\r\n'))}} />,
          none: null,
        };
        const go = (to) => (history.pushState(null, '', '/' + to), setName(to));
        return <>
          {Object.keys(pages).map((it) => <button key={it} onClick={() => go(it)}>{it}</button>)}
          <h1>{step}</h1>
          {pages[name]}
        </>;
      }
      createRoot(document.getElementById('app')).render(<StrictMode><App /></StrictMode>);`,
  });
  await build({ root: join(project, 'app'), configFile: false, logLevel: 'error' });
  await page.goto(await serve(join(project, 'app/dist')));
  const go = (name) => page.getByRole('button', { name, exact: true }).click();

  await expectOutcome(page, 'blocked');
  const last = await page.locator('step-board').evaluate((it) => it.stepCount - 1);
  await expect(page.locator('h1')).toHaveText(String(last));
  await go('two');
  await expectOutcome(page, 'wrong_owner');
  await go('three');
  await expect(page.getByRole('radio', { name: 'Ready' })).toBeChecked();
  await go('saving');
  await expectPost(page, 0);
  await go('printing');
  await expectAsTyped(await figureAt(page), printing);
  await go('none');
  await expect.poll(() => page.workers().length).toBe(0);
  await go('one');
  await expectOutcome(page, 'blocked');
});
