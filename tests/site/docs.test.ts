import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lexer } from 'marked';
import { expect, test } from 'vitest';
import { ROOT, stepboard, writeFiles } from './command.ts';
import { scratch } from './scratch.ts';

const page = (name: string) => readFileSync(join(ROOT, 'docs', name), 'utf8');

/** Writes each `file=` block, runs each `npx stepboard` line, and compares each `text` block. */
function follow(name: string) {
  const cwd = scratch();
  let printed = '';
  for (const { lang, text } of lexer(page(name)).filter((token) => token.type === 'code')) {
    const file = /file=(\S+)/.exec(lang)?.[1];
    if (file) writeFiles(cwd, { [file]: `${text}\n` });
    if (lang === 'text') expect(printed.trim()).toBe(text);
    for (const [, line] of lang === 'sh' ? text.matchAll(/^npx stepboard (.*)/gm) : []) {
      const { status, stdout, stderr } = stepboard(cwd, ...line.split(' '));
      expect({ line, status, stderr }).toEqual({ line, status: 0, stderr: '' });
      printed = stdout;
    }
  }
  return cwd;
}

test('the guide for authors works word for word', () => {
  expect(existsSync(join(follow('authoring.md'), 'site/lessons/notes/figure.json'))).toBe(true);
});

test('the README and the manual on embedding open with the same example', () => {
  const firstIn = (name) => lexer(page(name)).find(({ lang }) => lang === 'md').text;
  expect(firstIn('embedding.md')).toBe(firstIn('../README.md'));
});

test('the examples of the command line work word for word', () => {
  expect(existsSync(join(follow('command-line.md'), 'site/en/settings/index.html'))).toBe(true);
});

test.each(['open', 'new', 'check', 'serve', 'build', 'trace', 'explore'])(
  'the page on the command line has every option of %s',
  (command) => {
    const { stdout } = stepboard(ROOT, command, '--help');
    expect(stdout).toContain(`Usage: stepboard ${command}`);
    const options = stdout.match(/(?<=^ {2})--[a-z-]+/gm) ?? [];
    expect(options.filter((option) => !page('command-line.md').includes(option))).toEqual([]);
  },
);
