// Every link between the pages of the documentation leads to a file, and to a heading in it.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { lexer, walkTokens } from 'marked';
import { expect, test } from 'vitest';
import { ROOT } from './command.ts';

const PAGES = ['.', 'docs'].flatMap((folder) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name)),
);

function read(page: string) {
  const links: string[] = [];
  const anchors: string[] = [];
  walkTokens(lexer(readFileSync(join(ROOT, page), 'utf8')), (token) => {
    if (token.type === 'link' || token.type === 'image') links.push(token.href);
    // As GitHub names them.
    if (token.type === 'heading') {
      const words = token.text.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, '');
      anchors.push(words.replaceAll(' ', '-'));
    }
  });
  return { links: links.filter((href) => !URL.canParse(href)), anchors };
}

test.each(PAGES)('the links of %s lead somewhere', (page) => {
  const broken = read(page).links.filter((href) => {
    const [path, anchor] = href.split('#');
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(ROOT, target)) || (anchor && !read(target).anchors.includes(anchor));
  });
  expect(broken).toEqual([]);
});

test('the README lists every page of docs/', () => {
  const pages = PAGES.filter((page) => page.startsWith('docs'));
  const listed = read('README.md').links.map((href) => join(href));
  expect(listed).toEqual(expect.arrayContaining(pages));
});
