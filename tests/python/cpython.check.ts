// Each program prints what CPython prints, ends as it does there, and leaves the same files.

import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { exitCodeOf } from '../../src/machine/ends.ts';
import { record } from '../../src/machine/record.ts';
import { runtimeOfFiles } from '../../src/python/from-disk.ts';
import { outcomeOf } from '../../src/trace/outcome-of.ts';

const names = ['programs', 'packages'].flatMap((folder) =>
  fs
    .readdirSync(join(import.meta.dirname, folder))
    .filter((name) => name.endsWith('.py'))
    .map((name) => [folder, name]),
);

function onCPython(file: string) {
  const cwd = fs.mkdtempSync(join(tmpdir(), 'stepboard-python-'));
  onTestFinished(() => fs.rmSync(cwd, { recursive: true }));
  const { stdout, status, signal, error } = spawnSync('python3.14', ['-B', file], {
    cwd,
    encoding: 'utf8',
    env: { PATH: process.env.PATH, PYTHONUTF8: '1', TZ: 'UTC' },
  });
  if (error) throw error;
  const disk = { files: {}, links: {}, folders: [] };
  for (const entry of fs.readdirSync(cwd, { recursive: true, withFileTypes: true })) {
    const real = join(entry.parentPath, entry.name);
    const path = relative(cwd, real);
    if (entry.isSymbolicLink()) disk.links[path] = fs.readlinkSync(real);
    else if (entry.isFile()) disk.files[path] = fs.readFileSync(real, 'base64');
    else if (fs.readdirSync(real).length === 0) disk.folders.push(path);
  }
  return { stdout, status: status ?? 128 + constants.signals[signal!], ...disk };
}

test.each(names)('%s/%s', async (folder, name) => {
  const runtime = await runtimeOfFiles(join(import.meta.dirname, folder), [name]);
  // Reading its values runs it a second time, which fails if it then does anything else.
  const { trace } = await record(runtime, { stages: [[{ file: name }]] }, []);
  const { output, files, bytes, links, folders, errors } = outcomeOf(trace);
  const encoded = Object.entries(files).map(([path, text]) => [
    path,
    bytes[path] ?? Buffer.from(text).toString('base64'),
  ]);
  const status = exitCodeOf(trace.processes[0].end);
  expect(
    { stdout: output[0], status, files: Object.fromEntries(encoded), links, folders },
    JSON.stringify(errors),
  ).toEqual(onCPython(join(import.meta.dirname, folder, name)));
});
