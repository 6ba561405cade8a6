import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { directFs } from '../../../tests/direct-fs.ts';
import { afterCut, everyCut } from '../../../tests/power-cuts.ts';
import { LIMITS } from '../../trace/limits.ts';
import { createDisk } from './disk.ts';
import { imageOf } from './image.ts';
import { fromWorkingFolder } from './paths.ts';

describe('space', () => {
  test('holds exactly its limit, and a write past it changes nothing', () => {
    const { fs } = directFs();
    fs.writeFileSync('a', Buffer.alloc(LIMITS.disk));
    expect(() => fs.appendFileSync('a', 'x')).toThrow('ENOSPC: no space left on device, write');
    expect(() => fs.truncateSync('a', 2 ** 40)).toThrow('ENOSPC');
    expect(fs.statSync('a').size).toBe(LIMITS.disk);
  });

  test('comes back only when a file has no name and is closed', () => {
    const { disk, fs } = directFs();
    fs.writeFileSync('a', Buffer.alloc(LIMITS.disk));
    fs.linkSync('a', 'b');
    fs.renameSync('a', 'c');
    fs.openSync('b', 'r');
    fs.unlinkSync('b');
    fs.unlinkSync('c');
    expect(() => fs.writeFileSync('d', 'x')).toThrow('ENOSPC');
    disk.release(0);
    fs.writeFileSync('d', Buffer.alloc(LIMITS.disk));
  });

  test('starting files that do not fit, or that clash, are refused by name', () => {
    expect(() => imageOf({ big: new Uint8Array(LIMITS.disk + 1) })).toThrow(/big.*16 MB/);
    expect(() => imageOf({ a: '', 'a/b': '' })).toThrow(/EEXIST.*'a'/);
  });
});

describe('faults', () => {
  test('a short write writes half, and its handle then finds the disk full', () => {
    const { disk, fs, machine } = directFs();
    const fd = fs.openSync('a', 'w');
    machine.fault = () => ({ kind: 'short' });
    expect(fs.writeSync(fd, 'abcde')).toBe(2);
    machine.fault = () => undefined;
    expect(() => fs.writeSync(fd, 'cde')).toThrow('ENOSPC');
    fs.appendFileSync('a', '!');
    expect(disk.contents().files).toEqual({ a: 'ab!' });
  });

  test('a failed close frees its handle', () => {
    const disk = createDisk();
    const open = { op: 'open', path: '.', flags: 0, mode: 0 };
    expect(disk.perform(0, { ...open, handle: -2 }).reply.result).toBe(-2);
    expect(disk.perform(0, open).reply.result).toBe(3);
    const close = { op: 'close', path: '.', handle: 3 };
    expect(disk.perform(0, close, { kind: 'error', code: 'EIO' }).reply).toEqual({ error: 'EIO' });
    expect(disk.perform(0, open).reply.result).toBe(3);
  });
});

test('a long run keeps what is open or could come back, and reads what it wrote', () => {
  const { disk, fs } = directFs(createDisk(imageOf({ 'd/old': 'old', held: 'held' })));
  const held = fs.openSync('held');
  fs.unlinkSync('held');
  fs.unlinkSync('d/old');
  const [log, folder] = [fs.openSync('log', 'a'), fs.openSync('.')];
  let text = '';
  for (let n = 0; n < 600; n++) {
    fs.writeFileSync(`file-${n}`, `${n}`);
    fs.writeFileSync('t', 'x');
    fs.unlinkSync('t');
    text += fs.readFileSync(`file-${n >> 1}`);
    fs.writeSync(log, `${n >> 1}`);
    for (const fd of [log, folder]) fs.fsyncSync(fd);
  }
  expect([fs.readFileSync(held, 'utf8'), fs.readFileSync('log', 'utf8')]).toEqual(['held', text]);
  disk.cutPower({});
  expect(disk.contents().files).toMatchObject({ 'd/old': 'old', log: text });
});

describe('what it reports', () => {
  test('a call names every path that it changed', () => {
    const { disk, fs } = directFs(createDisk(imageOf({ 'd/a': 'x' })));
    fs.linkSync('d/a', 'b');
    const handle = fs.openSync('b', 'a');
    const data = Buffer.from('yz');
    expect(disk.perform(0, { op: 'write', path: 'b', handle, data }).reply).toEqual({
      changed: ['b', 'd/a'],
      bytes: 2,
    });
    expect(disk.perform(0, { op: 'rename', path: './d', to: '/work/e' }).reply).toEqual({
      changed: ['e', 'e/a', 'd', 'd/a'],
    });
  });

  test('its contents hold all that can differ', () => {
    const { disk, fs } = directFs(
      createDisk(imageOf({ b: new Uint8Array([0xff]), 'd/c': '\ufffd' })),
    );
    fs.mkdirSync('e/f', { recursive: true });
    fs.symlinkSync('b', 'a\\%');
    expect(disk.contents()).toEqual({
      files: { b: '\ufffd', 'd/c': '\ufffd' },
      bytes: { b: '/w==' },
      folders: ['e/f'],
      links: { 'a\\%': 'b' },
    });
  });

  test('entries that did not change are shared', () => {
    const { disk, fs } = directFs(createDisk(imageOf({ a: '\ufeff1', b: '2' })));
    const before = disk.entries();
    expect(disk.entries()).toBe(before);
    fs.writeFileSync('b', '3');
    expect(disk.entries()[0]).toBe(before[0]);
    expect(disk.entries().map(({ text }) => text)).toEqual(['\ufeff1', '3']);
  });

  test('paths are from the working folder, which stays where it is', () => {
    const { disk, fs } = directFs();
    fs.symlinkSync('../tmp', 'out');
    fs.writeFileSync('out/a', '1');
    fs.writeFileSync('out/../work/__proto__', '2');
    expect(Object.entries(disk.contents().files)).toEqual([
      ['../tmp/a', '1'],
      ['__proto__', '2'],
    ]);
    expect(['/work', 'a//b/', '/x'].map(fromWorkingFolder)).toEqual(['.', 'a/b', '../x']);
    expect(() => fs.renameSync('/work', '/play')).toThrow('EBUSY');
  });

  test('times come from the clock that it is given', () => {
    const { fs, machine } = directFs();
    machine.now = 5;
    fs.writeFileSync('a', '');
    machine.now = 7;
    fs.appendFileSync('a', 'x');
    machine.now = 9;
    fs.renameSync('a', 'b');
    expect(fs.statSync('b')).toMatchObject({ birthtimeMs: 5, mtime: new Date(7), ctimeMs: 9 });
    fs.utimesSync('b', 1, new Date(2));
    expect(fs.statSync('b')).toMatchObject({ atimeMs: 1000, mtimeMs: 2 });
  });

  test('handles and inode numbers do not depend on the other processes', () => {
    const [first, second] = [
      [0, 1],
      [1, 0],
    ].map((order) => {
      const disk = createDisk();
      const seen = [];
      for (const process of order) {
        const { fs } = directFs(disk, process);
        const fd = fs.openSync(`file-${process}`, 'w');
        seen[process] = [fd, fs.fstatSync(fd).ino];
      }
      return { seen, key: disk.key() };
    });
    expect(first).toEqual(second);
    expect(first.seen[0][1]).not.toBe(first.seen[1][1]);
  });
});

describe('copies and keys', () => {
  const path = fc.constantFrom('a', 'b', 'd/a', 'd');
  const handle = fc.constantFrom(3, 4);
  const op = (...names) => fc.constantFrom(...names);
  const data = fc.constantFrom(Buffer.from('1'), Buffer.from('22'));
  const call = fc.oneof(
    fc.record({ op: op('open'), path, flags: fc.constantFrom(0, 2, 578), mode: op(0o666) }),
    fc.record({ op: op('write'), path, handle, data, close: fc.boolean() }),
    fc.record({ op: op('fsync', 'close'), path, handle }),
    fc.record({ op: op('rename', 'link'), path, to: path }),
    fc.record({ op: op('unlink', 'rmdir'), path }),
  );
  const calls = fc.array(call, { maxLength: 9 });
  const image = imageOf({ a: '1', 'd/a': '1' });

  function after(calls, disk = createDisk(image)) {
    for (const each of calls) disk.perform(0, each);
    return disk;
  }

  /** What a disk does from here: under one set of calls, and then under every power cut. */
  function future(disk, durability) {
    const data = Buffer.from('mark');
    const replies = [3, 4].map(
      (handle) => disk.perform(0, { op: 'write', path: '', handle, data }).reply,
    );
    const cuts = durability
      ? everyCut(disk, 'coarse').map((cut) => JSON.stringify(afterCut(disk, cut).contents().files))
      : [];
    return [replies.map((reply) => reply.error), disk.contents().files, [...new Set(cuts)].sort()];
  }

  test('a clone goes on like its original, and neither changes the other or the image', () => {
    const fresh = createDisk(image).key({ durability: true });
    const property = fc.property(calls, calls, calls, (shared, mine, yours) => {
      const original = after(shared);
      const clone = original.clone();
      after(mine, original);
      after(yours, clone);
      expect(future(original, true)).toEqual(future(after([...shared, ...mine]), true));
      expect(future(clone, true)).toEqual(future(after([...shared, ...yours]), true));
      expect(createDisk(image).key({ durability: true })).toBe(fresh);
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  test.each([false, true])('equal keys mean equal futures (durability: %s)', (durability) => {
    const futures = new Map();
    const samples = fc.sample(calls, { seed: 2, numRuns: 2000 });
    for (const disk of samples.map((sample) => after(sample))) {
      const key = disk.key({ durability, inspected: false });
      const seen = future(disk, durability);
      if (futures.has(key)) expect(seen).toEqual(futures.get(key));
      futures.set(key, seen);
    }
    expect(futures.size).toBeGreaterThan(100);
    expect(futures.size).toBeLessThan(samples.length / 2);
  });

  test('a key that was taken along the way equals one taken at the end', () => {
    const property = fc.property(calls, (all) => {
      const disk = createDisk(image);
      for (const each of all) after([each], disk).key({ durability: true });
      expect(disk.key({ durability: true })).toBe(after(all).key({ durability: true }));
    });
    fc.assert(property, { seed: 3, numRuns: 500 });
  });

  test('independent calls give one key and one list of cuts, in any order', () => {
    const [first, second] = ['abc', 'cab'].map((order) => {
      const { disk, fs } = directFs();
      for (const name of order) fs.writeFileSync(`${name}.tmp`, name);
      for (const name of order) fs.renameSync(`${name}.tmp`, name);
      return disk;
    });
    const parts = { durability: true, inspected: false };
    expect(first.key(parts)).toBe(second.key(parts));
    for (const survivors of everyCut(first)) {
      expect(afterCut(second, survivors).contents().files).toEqual(
        afterCut(first, survivors).contents().files,
      );
    }
  });

  test('an image holds everything, durably', () => {
    const { disk, fs } = directFs();
    fs.mkdirSync('d');
    fs.writeSync(fs.openSync('d/a', 'w'), 'x');
    const next = createDisk(disk.image());
    expect(next.choicesAt({})).toEqual([]);
    expect(next.contents().files).toEqual({ 'd/a': 'x' });
    expect(disk.choicesAt({})).toHaveLength(3);
  });
});
