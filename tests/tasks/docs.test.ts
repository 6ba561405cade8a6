// The examples in docs/tasks.md and docs/agent.md, run as they are written.

import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { createWorker } from '../../src/agent/worker.ts';
import { openBoard } from '../../src/tasks/index.ts';
import { COMMAND, project } from './project.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const page = (path) => readFileSync(ROOT + path, 'utf8');

/** The first block in that language, and the output shown after it. */
function example(path, language) {
  const blocks = [...page(path).matchAll(/^```(\w+)\n(.*?)^```$/gms)];
  const at = blocks.findIndex(([, kind]) => kind === language);
  return { code: blocks[at][2], output: blocks[at + 1]?.[2] };
}

test.each(['docs/tasks.md', 'docs/agent.md', 'lessons/restart/en.md'])(
  'the commands in %s',
  (path) => {
    const { dir } = project();
    const { code, output = 'Completed report.\n' } = example(path, 'sh');
    let last;
    for (const line of code.trim().split('\n')) {
      const script = `stepboard() { "$NODE" "$COMMAND" "$@"; }\n${line}`;
      const env = { NODE: process.execPath, COMMAND };
      last = spawnSync('/bin/sh', ['-c', script], { cwd: dir, env, encoding: 'utf8' });
      expect([line, last.status]).toEqual([line, line.includes('exits 1') ? 1 : 0]);
    }
    expect(last.stdout.slice(-output.length)).toBe(output);
  },
);

test('the library example', () => {
  const { dir, path, write } = project();
  const { code, output } = example('docs/tasks.md', 'js');
  mkdirSync(path('node_modules'));
  symlinkSync(ROOT, path('node_modules/stepboard'));
  write('example.mjs', code);
  const options = { cwd: dir, env: {}, encoding: 'utf8' };
  expect(spawnSync(process.execPath, ['example.mjs'], options).stdout).toBe(output);
});

test('the example file is what a save writes', async () => {
  const { dir, read } = project();
  await openBoard(dir).create({ id: 'check', subject: 'Read the program' });
  expect(`${read('tasks.json')}\n`).toBe(example('docs/tasks.md', 'json').code);
});

test('the table of tools has every tool, with its arguments', async () => {
  const { agent } = await createWorker({ store: '.', workspace: '.', hooks: [] }, 'any');
  const table = page('docs/agent.md').replace(/ +/g, ' ');
  for (const { name, parameters } of agent.tools) {
    const names = Object.entries(parameters).map(
      ([key, p]) => `\`${key}${p.optional ? '?' : ''}\``,
    );
    expect(table).toContain(`| \`${name}\` | ${names.join(', ')} |`.replace('  ', ' '));
  }
});
