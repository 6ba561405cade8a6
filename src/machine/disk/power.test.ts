import { describe, expect, test } from 'vitest';
import { directFs } from '../../../tests/direct-fs.ts';
import { afterEveryCut } from '../../../tests/power-cuts.ts';
import { createDisk } from './disk.ts';
import { imageOf } from './image.ts';

function start(files = {}) {
  const { disk, fs } = directFs(createDisk(imageOf(files)));
  function sync(path) {
    const fd = fs.openSync(path, 'r');
    fs.fsyncSync(fd);
    fs.closeSync(fd);
  }
  function outcomes() {
    const texts = afterEveryCut(disk).map((left) => Object.entries(left.files()));
    return new Set(texts.map((files) => files.map((file) => file.join('=')).join(' ')));
  }
  return { disk, fs, sync, outcomes };
}

describe('bytes', () => {
  test('unsynced bytes leave the old ones, the new ones, half or nothing', () => {
    const { disk, fs, sync, outcomes } = start({ a: 'old' });
    fs.writeFileSync('a', 'better');
    expect(disk.powerChoices()).toMatchObject([
      { kind: 'file', path: 'a', options: ['old', 'new', 'half', 'empty'], chosen: 'old' },
    ]);
    expect(outcomes()).toEqual(new Set(['a=old', 'a=better', 'a=bet', 'a=']));
    sync('a');
    expect(disk.powerChoices()).toEqual([]);
  });

  test('the old bytes come back after overwrites, a cut and growth across blocks', () => {
    const old = Array.from({ length: 3000 }, (_, index) => index).join();
    const { disk, fs } = start({ a: old });
    const fd = fs.openSync('a', 'r+');
    fs.writeSync(fd, 'x'.repeat(20), 4090);
    fs.ftruncateSync(fd, 8200);
    fs.writeSync(fd, 'y'.repeat(9000), 8195);
    fs.ftruncateSync(fd, 5);
    fs.writeSync(fd, 'z', 13000);
    disk.cutPower({});
    expect(disk.files()).toEqual({ a: old });
  });

  test('a file opened for synchronous writes needs no sync', () => {
    const { fs, outcomes } = start({ log: '1' });
    fs.appendFileSync('log', '2', { flag: 'as' });
    expect(outcomes()).toEqual(new Set(['log=12']));
  });

  test('both names of a hard link keep the same bytes', () => {
    const { fs, sync, outcomes } = start({ a: '0' });
    fs.linkSync('a', 'b');
    sync('.');
    fs.writeFileSync('b', '1');
    expect(outcomes()).toEqual(new Set(['a=0 b=0', 'a=1 b=1', 'a= b=']));
  });
});

describe('names', () => {
  test('syncing a file does not make its name durable', () => {
    const { disk, fs, sync, outcomes } = start();
    fs.writeFileSync('a', 'x', { flush: true });
    expect(disk.entries()).toMatchObject([{ path: 'a', nameDurable: false, dataDurable: true }]);
    expect(outcomes()).toEqual(new Set(['', 'a=x']));
    sync('.');
    expect(outcomes()).toEqual(new Set(['a=x']));
  });

  test('a new folder is lost, with all in it, until its parent is synced', () => {
    const { disk, fs, sync, outcomes } = start();
    fs.mkdirSync('d');
    fs.writeFileSync('d/a', 'x', { flush: true });
    sync('d');
    expect(disk.entries().map((entry) => entry.nameDurable)).toEqual([false, false]);
    expect(outcomes()).toEqual(new Set(['', 'd/a=x']));
  });

  test('any prefix survives, and a rename whole', () => {
    const { fs, outcomes } = start({ a: 'old' });
    fs.writeFileSync('t', 'new', { flush: true });
    fs.renameSync('t', 'a');
    expect(outcomes()).toEqual(new Set(['a=old', 'a=old t=new', 'a=new']));
  });

  test('a durable rename of unsynced bytes can leave an empty file', () => {
    const { fs, sync, outcomes } = start({ a: 'old' });
    fs.writeFileSync('t', 'newer!');
    fs.renameSync('t', 'a');
    sync('.');
    expect(outcomes()).toEqual(new Set(['a=', 'a=new', 'a=newer!']));
  });

  test('a rename between folders neither loses nor doubles the file', () => {
    const { fs, sync, outcomes } = start({ 'p/a': 'x', 'q/old': '' });
    fs.unlinkSync('q/old');
    fs.renameSync('p/a', 'q/a');
    expect(outcomes()).toEqual(new Set(['p/a=x q/old=', 'p/a=x', 'q/a=x']));
    sync('p');
    expect(outcomes()).toEqual(new Set(['q/a=x']));
  });

  test('two unsynced files that had one path are chosen apart', () => {
    const { disk, fs, outcomes } = start();
    fs.writeFileSync('a', '1');
    fs.writeFileSync('t', '2');
    fs.renameSync('t', 'a');
    expect(disk.powerChoices().map(({ path }) => path)).toEqual(['.', 'a', 'a~1']);
    expect(outcomes()).toEqual(
      new Set(['', 'a=', 'a=1', 'a= t=', 'a= t=2', 'a=1 t=', 'a=1 t=2', 'a=2']),
    );
  });
});

describe('a cut', () => {
  test('follows the survivors, says what it chose, and leaves all durable and closed', () => {
    const { disk, fs } = start();
    const fd = fs.openSync('a', 'w');
    fs.writeSync(fd, 'abcd');
    fs.writeFileSync('b', 'efgh');
    const choices = disk.cutPower({ '.': '99', a: 'half', '*': 'empty', gone: 'new' });
    expect(choices.map(({ path, chosen }) => `${path}@${chosen}`)).toEqual([
      '.@2',
      'a@half',
      'b@old',
    ]);
    expect(disk.files()).toEqual({ a: 'ab', b: '' });
    expect(disk.powerChoices()).toEqual([]);
    expect(() => fs.writeSync(fd, 'x')).toThrow('EBADF');
  });

  test('keeps nothing unsynced by default, and gives the space back', () => {
    const { disk, fs } = start({ constructor: 'old' });
    fs.writeFileSync('constructor', 'new');
    fs.writeFileSync('big', Buffer.alloc(15_000_000));
    disk.cutPower({});
    expect(disk.files()).toEqual({ constructor: 'old' });
    fs.writeFileSync('big', Buffer.alloc(15_000_000));
  });

  test('cannot reach back past 64 MB of removed files', () => {
    const { disk, fs } = start({ a: 'first' });
    for (let round = 0; round < 6; round++) {
      fs.unlinkSync('a');
      fs.writeFileSync('a', Buffer.alloc(15_000_000));
    }
    expect(disk.powerChoices()[0].options).toEqual(['0', '1']);
  });
});
