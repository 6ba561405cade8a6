// Runs a project of real files on the simulated machine, and plainly, to compare.

import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { loadProgram } from '../../src/cli/program.ts';
import { run } from '../../src/machine/run.ts';
import { outcomeOf } from '../../src/trace/outcome-of.ts';
import { ROOT, scratchFolder } from '../site/command.ts';

/** A text that starts with `-> ` is a link, in which `$ROOT` stands for this repository. */
export function projectWith(files: Record<string, string | Buffer>) {
  const folder = fs.realpathSync(scratchFolder());
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
    const target = /^-> (.*)/.exec(`${text}`)?.[1].replace('$ROOT', ROOT);
    if (target) fs.symlinkSync(target, join(folder, path));
    else fs.writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** Each file's text, by its path from `cwd`. */
export function filesIn(folder: string, cwd = folder) {
  const all = fs.readdirSync(folder, { recursive: true, withFileTypes: true });
  const paths = all.filter((one) => one.isFile()).map((one) => join(one.parentPath, one.name));
  return Object.fromEntries(
    paths.map((path) => [relative(cwd, path), fs.readFileSync(path, 'utf8')]),
  );
}

export async function loadedIn(cwd: string, options) {
  const before = process.cwd();
  process.chdir(cwd);
  return loadProgram(options).finally(() => process.chdir(before));
}

export async function tracedIn(cwd: string, options) {
  const { runtime, spec } = await loadedIn(cwd, options);
  return outcomeOf(await run(runtime, spec));
}

export function plainlyIn(cwd: string, { files, args = [], env = {}, stdin = '' }) {
  const options = { cwd, env: { TZ: 'UTC', ...env }, input: stdin, encoding: 'utf8' } as const;
  if (files[0].endsWith('.py')) {
    const own = { ...options.env, PATH: process.env.PATH, PYTHONUTF8: '1' };
    return spawnSync('python3.14', ['-B', files[0], ...args], { ...options, env: own });
  }
  return spawnSync(process.execPath, ['--no-warnings', files[0], ...args], options);
}

const pairs = (list: string[]) => list.flatMap((key, i) => (i % 2 ? [] : [[key, list[i + 1]]]));

/** `=== title | options` starts a project, and `--- path` one of its files. */
export function testProjects(list: URL) {
  const projects = pairs(
    fs
      .readFileSync(list, 'utf8')
      .split(/^=== (.*)\n/m)
      .slice(1),
  ).map(([heading, text]) => {
    const [title, options] = heading.split(' | ');
    return [
      title,
      JSON.parse(options),
      Object.fromEntries(pairs(text.split(/^--- (.*)\n/m).slice(1))),
    ];
  });

  test.each(projects)('%s', async (_, options, files) => {
    const folder = projectWith(files);
    const cwd = join(folder, options.cwd ?? '.');
    const before = filesIn(folder, cwd);
    const outcome = await tracedIn(cwd, options);
    expect(filesIn(folder, cwd)).toEqual(before);

    const { stdout, stderr } = plainlyIn(cwd, options);
    expect([outcome.errors[0], outcome.output[0], outcome.stderr[0]]).toEqual([
      null,
      stdout,
      stderr,
    ]);
    const after = filesIn(folder, cwd);
    const changed = Object.entries(after).filter(([path, text]) => before[path] !== text);
    expect(outcome.files).toEqual(Object.fromEntries(changed));
    const removed = outcome.removed.filter((path) => path in before);
    expect(removed).toEqual(
      Object.keys(before)
        .filter((path) => !(path in after))
        .sort(),
    );
  });
}
