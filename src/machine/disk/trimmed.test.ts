// Browsers get memfs with parts left out, and other packages for Buffer and path.

import fc from 'fast-check';
import { fileURLToPath } from 'node:url';
import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { trimMemfs } from '../../../scripts/trim-memfs.js';
import config from '../../../vite.config.ts';
import { createDisk } from './disk.ts';
import { keyOfDisk } from './key.ts';

async function bundle(file) {
  const entry = fileURLToPath(new URL(file, import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [trimMemfs()],
    resolve: config.resolve,
    build: { write: false, lib: { entry, name: 'bundled', formats: ['iife'] } },
  });
  return output[0].code;
}

const name = fc.constantFrom('a', 'b', 'c', '..', '.', 'a\\b', 'C:', '板', '/work', '');
const path = fc.oneof(
  { weight: 2, arbitrary: fc.constantFrom('a', 'b', 'c', 'a/b') },
  fc.array(name, { minLength: 1, maxLength: 3 }).map((names) => names.join('/')),
);
const op = (...values) => fc.constantFrom(...values);
const handle = op(3, 4);
const size = op(0, 2, 5000, 2 ** 40);
const mode = op(0, 0o644, 0o7777);
const position = op(undefined, 0, 7);
const data = op('', 'x', '任务板🙂').map((text) => new TextEncoder().encode(text));
const flags = op(0, 2, 64, 193, 512, 578, 1089, 65536, 131072);
const call = fc.oneof(
  { weight: 3, arbitrary: fc.record({ op: op('open'), path, flags, mode }) },
  { weight: 2, arbitrary: fc.record({ op: op('write'), path, handle, data, position }) },
  fc.record({ op: op('read', 'truncate'), path, handle: op(undefined, 3), length: size }),
  fc.record({ op: op('fsync', 'close'), path, handle }),
  fc.record({ op: op('rename', 'link'), path, to: path }),
  fc.record({ op: op('symlink'), path, target: path }),
  fc.record({ op: op('mkdir'), path, mode, mayExist: fc.boolean() }),
  fc.record({ op: op('chmod', 'access'), path, mode }),
  fc.record({ op: op('utimes'), path, atimeMs: size, mtimeMs: size }),
  fc.record({ op: op('stat'), path, follow: fc.boolean(), inspect: op(true) }),
  fc.record({ op: op('unlink', 'rmdir', 'readdir', 'readlink', 'realpath'), path }),
);

function transcript(create, calls) {
  const disk = create();
  const replies = calls.map((each, now) => disk.apply(0, each, now));
  const clone = disk.clone();
  const cut = [clone.cutPower({ '.': '2', '*': 'half' }), clone.files()];
  const next = create(disk.image()).entries();
  return JSON.stringify([
    replies,
    keyOfDisk(disk, { durability: true }),
    disk.entries(),
    cut,
    next,
  ]);
}

test('the trimmed disk answers like the whole, with no global of Node', async () => {
  const trimmed = runInNewContext(`${await bundle('disk.ts')}; bundled`, { TextDecoder });
  const calls = fc.array(call, { maxLength: 40, size: 'max' });
  const property = fc.property(calls, (all) => {
    expect(transcript(trimmed.createDisk, all)).toBe(transcript(createDisk, all));
  });
  fc.assert(property, { seed: 1, numRuns: 600 });
});

test('classes that a reader sees keep their names in a bundle', async () => {
  const { createFs } = runInNewContext(`${await bundle('fs.ts')}; bundled`, { TextDecoder, URL });
  const disk = createDisk();
  const call = (each) => disk.apply(0, each);
  const { promises } = createFs({ call: async (each) => call(each), callSync: call }).fs;
  const file = await promises.open('a', 'w+');
  const values = [file, await file.stat(), await file.readFile()];
  expect(values.map((value) => value.constructor.name)).toEqual(['FileHandle', 'Stats', 'Buffer']);
});

test('memfs, with Buffer and path, stays within its share of the download', async () => {
  expect(gzipSync(await bundle('memfs.ts')).length).toBeLessThan(18_000);
});
