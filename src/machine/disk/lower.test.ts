// A disk on top of a project, against one that was given the same files whole.

import { expect, test } from 'vitest';
import { everyCut } from '../../../tests/power-cuts.ts';
import { opened, readingThrough } from '../project.ts';
import { createDisk } from './disk.ts';
import { OPEN_FLAGS } from './flags.ts';
import { imageOf } from './image.ts';

const FILES = { a: 'A', 'd/a': 'DA', 'd/b': 'DB', 'd/d/a': 'DDA', 'e/a': 'A' };
const PATHS = [...Object.keys(FILES), 'b', 'd', 'e', 'd/d', 'e/d', 'b/a', 'd/../a', '.'];
const FOLDER = { kind: 'folder', mode: 0o755 };
const mapped = (make) => Object.fromEntries(Object.entries(FILES).map(([k, v]) => [k, make(v)]));
const copy = opened({
  cwd: '.',
  entries: {
    ...mapped((text) => ({ kind: 'file', mode: 0o644, size: text.length })),
    ...{ d: FOLDER, 'd/d': FOLDER, e: FOLDER },
  },
  lists: { '.': ['a', 'd', 'e'], d: ['a', 'b', 'd'], 'd/d': ['a'], e: ['a'] },
  contents: mapped(btoa),
});
const project = { ...copy, shown: undefined };
const { O_RDWR, O_CREAT, O_TRUNC, O_APPEND } = OPEN_FLAGS;

function randomCall(pick) {
  const [path, to, handle] = [pick(PATHS), pick(PATHS), pick([3, 4])];
  return pick([
    {
      op: 'open',
      path,
      flags: pick([0, O_RDWR | O_CREAT | pick([O_TRUNC, O_APPEND])]),
      mode: 0o666,
    },
    { op: 'write', path, handle, data: new TextEncoder().encode(pick(['A', 'xy'])) },
    { op: pick(['fsync', 'close']), path, handle },
    { op: pick(['read', 'readdir', 'realpath']), path },
    { op: pick(['unlink', 'rmdir']), path },
    { op: pick(['rename', 'rename', 'link']), path, to },
    { op: pick(['mkdir', 'chmod']), path, mode: 0o700 },
  ]);
}

/** What its outcome says of each file, unless a folder has taken that file's place. */
function wholeFiles(disk) {
  const { files, removed } = disk.contents();
  const isKept = ([path]) =>
    !removed.includes(path) && disk.perform(9, { op: 'read', path }).reply.error !== 'EISDIR';
  return { ...Object.fromEntries(Object.entries(FILES).filter(isKept)), ...files };
}

test('it answers, and survives power cuts, as if its files had been there whole', () => {
  let seed = 1;
  const pick = (list) => list[((seed = (seed * 48271) % 2147483647) >> 4) % list.length];
  for (let round = 0; round < 120; round++) {
    const disks = [imageOf({}, 0, project), imageOf(FILES)].map((image) => createDisk(image));
    for (let count = 0; count < 14; count++) {
      const call = randomCall(pick);
      const [lazy, whole] = disks.map((disk) => disk.perform(0, call).reply);
      expect(lazy).toEqual(whole);
      if (count === 6 && round % 2)
        disks.splice(0, 2, ...disks.map((one) => createDisk(one.image())));
    }
    expect(wholeFiles(disks[0])).toEqual(disks[1].contents().files);
    const cuts = everyCut(disks[1]);
    expect(everyCut(disks[0])).toEqual(cuts);
    const survivors = pick(cuts);
    for (const disk of disks) disk.cutPower(survivors);
    expect(wholeFiles(disks[0])).toEqual(disks[1].contents().files);
  }
});

test('looking changes neither its key nor its contents, and removing changes both', () => {
  const disk = createDisk(imageOf({}, 0, project));
  const before = disk.key();
  disk.perform(0, { op: 'readdir', path: 'd' });
  disk.perform(0, { op: 'open', path: 'd/d/a', flags: 0, mode: 0 });
  disk.release(0);
  expect(disk.key()).toBe(before);
  expect(disk.contents()).toEqual({ files: {}, bytes: {}, folders: [], links: {}, removed: [] });
  disk.perform(0, { op: 'unlink', path: 'a' });
  expect(disk.key()).not.toBe(before);
  const { files, removed } = readingThrough(disk.contents(), project);
  expect([Object.keys(files), files.a, files['d/a'], removed]).toEqual([
    [],
    undefined,
    'DA',
    ['a'],
  ]);
});

test('two files with the same bytes are told apart while they are open', () => {
  const keys = ['a', 'e/a'].map((path) => {
    const disk = createDisk(imageOf({}, 0, project));
    disk.perform(0, { op: 'open', path, flags: O_RDWR, mode: 0 });
    return disk.key({ inspected: false });
  });
  expect(keys[0]).not.toBe(keys[1]);
});
