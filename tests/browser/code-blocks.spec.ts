// A figure from the code blocks in a post, and from the playground back to such blocks.

import { marked } from 'marked';
import { example, loaderTag, ready, readmeExample, test } from './embedding.ts';
import { BOARD_POST, expectBoardPost, expectJournalPost, JOURNAL_POST } from './embedding.ts';
import { expect } from './fixtures.ts';
import { figureIn, Reading } from './reading.ts';

const fence = (code: string, language = 'js') => `\`\`\`${language}\n${code}\n\`\`\``;
const board = (blocks: string[], attributes = '') =>
  marked.parse([`<step-board ${attributes}>`, ...blocks, '</step-board>'].join('\n\n'));

test('the README’s first example is a whole figure, under the strict policy', async ({
  page,
  post,
  site,
}) => {
  await post(marked.parse(readmeExample(site)));
  const it = await figureIn(page);
  await expect(page.locator('step-board > pre')).toBeHidden();
  await it.press('Run');
  await expect(it.panel('config.json')).toContainText('dark');
  await it.breakCall('rename', 'EIO');
  await expect(it.status()).toContainText('EIO');
  await expect(it.panel('Files')).toContainText('config.tmp');

  await it.press('Edit');
  await it.apply("require('fs').writeFileSync('other.txt', 'edited');");
  await expect(it.panel('other.txt')).toContainText('edited');
  await page.goto(await it.link());
  const linked = await figureIn(page);
  expect(await linked.figure.evaluate((figure) => figure.stepCount)).toBe(0);
  await linked.press('Run this code');
  await expect(linked.panel('other.txt')).toContainText('edited');
});

test('the manual’s two processes race over a starting file', async ({ page, post, site }) => {
  await post(loaderTag(site) + marked.parse(example('Code blocks', 'md', site)));
  const it = await figureIn(page);
  const search = await it.tab('Every schedule');
  await it.press('Search');
  await expect(search).toContainText(/[2-9] outcomes/);
});

test('a mistake leaves the block in view, with its message and its line', async ({
  page,
  post,
  site,
}) => {
  const blocks = [fence('// lib.js\nexport const a = 1;\nconst = 2;'), fence("import './lib.js';")];
  await post(loaderTag(site) + board(blocks) + board([fence('a();'), fence('b();')]));
  await expect(page.getByRole('alert')).toHaveText([/lib\.js:3/, /Code block 1 needs a name/]);
  await expect(page.getByText('const = 2;')).toBeVisible();
  await page.getByText('const = 2;').evaluate((code) => (code.textContent = '// lib.js'));
  await expect(page.getByRole('alert')).toHaveCount(1);
});

test('a board in Python has its three panels in each scenario', async ({ page, post, site }) => {
  test.slow();
  await post(loaderTag(site) + marked.parse(BOARD_POST));
  await expectBoardPost(await figureIn(page));
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('the playground opens a pasted post, and Share writes it again', async ({
  page,
  post,
  read,
}) => {
  const playground = await read('playground');
  await playground.press('Share');
  await page.getByRole('textbox', { name: 'Try a post' }).fill(JOURNAL_POST);
  const [opened] = await Promise.all([
    page.context().waitForEvent('page'),
    playground.press('Open'),
  ]);
  const linked = await figureIn(opened);
  await linked.press('Run this code');
  await post(marked.parse(await linked.shared('Markdown')));
  await opened.close();
  await expectJournalPost(await figureIn(page));
});

test('what has no effect gets a note, and the figure works', async ({ page, post, site }) => {
  const code = [fence('function add() {\n  let sum = 1;\n  sum += 2;\n}\nadd();')];
  const tags = ['focus="ad"', 'watch="summ"', 'wach="sum"', 'watch="sum" id="a" data-b class="c"'];
  await post(loaderTag(site) + tags.map((tag) => board(code, tag)).join(''));
  await page.locator('step-board').evaluateAll((all) => Promise.all(all.map((it) => it.ready)));
  const last = await figureIn(page, 3);
  await last.press('Run');
  await expect(last.panel('sum')).toContainText('3');
  await expect(page.getByRole('alert')).toHaveText([
    /“ad”. Choose from: add/,
    /“summ”. Choose from: sum/,
    /no attribute “wach”/,
  ]);
});

const CODE = ['if (1 < 2 && true) {', '\tconsole.log(`{{ 写 }} &amp;', '', '\t<b>`);', '}'];
const LINES = CODE.map((line) => line.replaceAll('&', '&amp;').replaceAll('<', '&lt;'));
const NUMBERS = LINES.map((_, index) => index + 1).join('\n');
const each = (wrap, between = '') => LINES.map((line, at) => wrap(line, at + 1)).join(between);
const MARKUP = {
  'CRLF and a copy button': `<pre><button>Copy</button><code>${LINES.join('&#13;\n')}</code></pre>`,
  'numbers in a table': `<table><tr><td><pre>${NUMBERS}</pre><td><pre><code data-lang="js">${LINES.join('\n')}</code></pre></table>`,
  'a table inside the block': `<pre class="language-js"><table><tr><td><pre>${NUMBERS}</pre><td><pre>${each((line) => `<span>${line}</span><br>`)}</pre></table></pre>`,
  'numbers in the lines': `<pre><code>${each((line, n) => `<span><span class="ln">${n}</span>${line}\n</span>`)}</code></pre>`,
  'a box for each line': `<pre data-language="ts"><code>${each((line, n) => `<div><div class="gutter">${n}</div><div>${line}</div></div>`)}</code></pre>`,
};

test('code runs as it was typed, whatever a highlighter has made of it', async ({
  page,
  post,
  site,
}) => {
  const figures = Object.values(MARKUP).map((html) => `<step-board>${html}</step-board>`);
  await post(loaderTag(site) + figures.join(''));
  for (const [index, name] of Object.keys(MARKUP).entries()) {
    const it = await figureIn(page, index);
    await it.press('Run');
    await expect(it.status(), name).toContainText('{{ 写 }} &amp;');
    expect(await it.shared('Markdown'), name).toContain(`s\n${CODE.join('\n')}\n\`\`\``);
  }
});

test('twenty figures in a post load when they come near, and stay independent', async ({
  page,
  post,
  site,
}) => {
  test.slow();
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const figure = `${board([fence("let count = 1;\nconsole.log('count', count);")])}<hr>`;
  await post(`${loaderTag(site)}<hr>${figure.repeat(20)}`, { css: 'hr { height: 2000px }' });
  await page.waitForLoadState('networkidle');
  expect(requests.filter((url) => url.startsWith(site))).toEqual([`${site}stepboard.js`]);

  const figures = page.locator('step-board');
  const seventh = new Reading(figures.nth(7));
  await seventh.figure.scrollIntoViewIfNeeded();
  await seventh.press('Edit');
  await seventh.apply("console.log('mine');");
  await expect(page.locator('.figure')).toHaveCount(1);

  await page.reload();
  await figures.evaluateAll((all) =>
    Promise.all(all.map((it) => it.ready.then(() => (it.step = it.stepCount)))),
  );
  const said = Array.from({ length: 20 }, (_, index) => (index === 7 ? /mine/ : /count 1/));
  await expect(figures.getByRole('status')).toHaveText(said);
});

test('the playground adds, renames and removes files, and shares them as Markdown', async ({
  page,
  post,
  read,
}) => {
  const it = await read('playground');
  await it.press('Files');
  const field = (name: string) => it.figure.getByRole('textbox', { name });
  async function add(name: string, text?: string) {
    await field('Name of a new file').fill(name);
    await it.press('Add');
    if (text) await it.write(text);
  }
  await add('../up.ts');
  await expect(it.part('.file-list')).toContainText('A name may have');
  await add('main.ts');
  await expect(it.part('.file-list')).toContainText('has that name already');
  await add('data.json', '{ broken ```');
  await add('draft.ts', 'export const loud = (text: string) => text.toUpperCase();');
  await field('Name of draft.ts').fill('loud.ts');
  await field('Name of draft.ts').press('Enter');
  await it.figure.getByLabel('Source file').selectOption('main.ts');
  await it.apply(`import { readFileSync } from 'node:fs'; import { loud } from './loud.ts';
console.log(loud(readFileSync('data.json', 'utf8')), readFileSync('count.txt', 'utf8'));`);
  await expect(it.status()).toContainText('{ BROKEN ```');

  await it.press('Remove loud.ts');
  await expect(it.figure.getByRole('alert')).toContainText('Cannot find ./loud.ts');
  await it.press('Undo', 'Run');
  await expect(it.status()).toContainText('{ BROKEN ```');

  await post(marked.parse(await it.shared('Markdown')));
  await expect((await figureIn(page)).status()).toContainText(/{ BROKEN ```\s+0/);
});

for (const [how, answer] of [
  ['is cut off', (route) => route.abort()],
  ['is answered with a page', (route) => route.fulfill({ contentType: 'text/html', body: '<p>' })],
]) {
  test(`a download of the compiler that ${how} can be tried again`, async ({
    page,
    context,
    post,
    site,
  }) => {
    await context.route('**/sandbox-engine-*', answer);
    await post(`${loaderTag(site)}<step-board lang="zh"><pre>console.log(1);</pre></step-board>`);
    await expect(page.getByRole('alert')).toContainText(/无法下载 .*sandbox-engine/);
    await expect(page.locator('pre')).toBeVisible();
    await context.unrouteAll();
    await page.getByRole('button', { name: '重试' }).click();
    await ready(page.locator('step-board'));
  });
}

test('a block downloads built-in code only when it uses some, and can try that again', async ({
  page,
  context,
  post,
  site,
}) => {
  const show = (code) => post(`${loaderTag(site)}<step-board><pre>${code}</pre></step-board>`);
  async function expectPrinted(text) {
    const it = await figureIn(page);
    await it.run();
    await expect(it.status()).toContainText(text);
  }
  await context.route('**/builtins-*', (route) => route.abort());
  await show(`console.log(require('path').join('a', 'b'));`);
  await expectPrinted('a/b');

  await show(`console.log(require('crypto')['create' + 'Hash']('md5').update('a').digest('hex'));`);
  await expect(page.getByRole('alert')).toContainText('Could not download');
  await context.unrouteAll();
  await page.getByRole('button', { name: 'Retry' }).click();
  await expectPrinted('0cc175b9c0f1b6a831c399e269772661');

  await show(`import { startProgram } from 'stepboard:machine';
    import { writeFileSync } from 'node:fs';
    writeFileSync('child.js', "console.log(require('os').platform())");
    console.log((await startProgram('child.js')).stdout);`);
  await expectPrinted('linux');
});
