import { describe, expect, test } from 'vitest';
import { directFs } from '../../../../tests/direct-fs.ts';
import { afterCut, afterEveryCut, listsEveryCut } from '../../../../tests/power-cuts.ts';
import { createDisk } from '../disk.ts';
import { imageOf } from '../image.ts';

function start(files = {}) {
  const { disk, fs, machine } = directFs(createDisk(imageOf(files)));
  function sync(path) {
    const fd = fs.openSync(path, 'r');
    fs.fsyncSync(fd);
    fs.closeSync(fd);
  }
  function outcomes() {
    const texts = afterEveryCut(disk).map((left) => Object.entries(left.contents().files));
    return new Set(texts.map((files) => files.map((file) => file.join('=')).join(' ')));
  }
  const left = (survivors) => afterCut(disk, survivors).contents().files;
  return { disk, fs, machine, sync, outcomes, left };
}

describe('bytes', () => {
  test('a rewrite leaves the old bytes, the new ones, a part, zeros or a mixture', () => {
    const { disk, fs, sync, outcomes, left } = start({ a: 'old' });
    fs.writeFileSync('a', 'better');
    expect(disk.choicesAt({})).toMatchObject([
      {
        ...{ kind: 'file', path: 'a', options: ['old', 'new', 'half', 'empty'], chosen: 'old' },
        changes: [
          { kind: 'resize', from: 3, to: 0, number: 1, kept: false },
          { kind: 'write', start: 0, end: 6, text: 'better', number: 2, kept: false },
        ],
        length: { synced: 3, cached: 6, chosen: 3, options: [3, 6] },
      },
    ]);
    const stale = left({ a: 'only1:6:stale' }).a;
    expect(stale).toMatch(/^[!-~]{6}$/);
    // What never arrived is zeros or stale bytes, and the file can end anywhere.
    const whole = ['better', '\0'.repeat(6), stale, 'old\0\0\0', `old${stale.slice(3)}`];
    const texts = whole.flatMap((text, index) =>
      [0, 1, 2, 3, 4, 5, 6].slice(index < 3 ? 0 : 3).map((length) => text.slice(0, length)),
    );
    expect(outcomes()).toEqual(new Set(texts.map((text) => `a=${text}`)));
    sync('a');
    expect(disk.choicesAt({})).toEqual([]);
  });

  test('the short options speak of the unsynced part alone', () => {
    const { fs, left } = start({ log: 'one ', config: 'old', page: '.'.repeat(1024) });
    fs.appendFileSync('log', 'next');
    fs.writeFileSync('config', 'better');
    fs.writeFileSync('page', 'x'.repeat(1024), { flag: 'r+' });
    const page = 'x'.repeat(512).padEnd(1024, '.');
    expect(left({ '*': 'half' })).toEqual({ log: 'one ne', config: 'bet', page });
    expect(left({ '*': 'empty' })).toEqual({ log: 'one ', config: '', page: '.'.repeat(1024) });
  });

  test('a plan can name any sectors and any length that the file may have', () => {
    const { disk, fs, left } = start({ a: 's' });
    fs.appendFileSync('a', 'x'.repeat(1100));
    expect(left({ a: 'only2:1030' }).a).toBe(
      ('s'.padEnd(512, '\0') + 'x'.repeat(512)).padEnd(1030, '\0'),
    );
    const impossible = [
      { a: 'only4' },
      { a: 'only:0' },
      { a: 'only:1102' },
      { a: '1' },
      { b: 'new' },
    ];
    expect(impossible.filter((survivors) => disk.canSurvive(survivors))).toEqual([]);
  });

  test('a failed sync drops its data for good, although the cache still shows it', () => {
    const { disk, fs, machine, outcomes } = start({ log: '1' });
    const fd = fs.openSync('log', 'a');
    fs.writeSync(fd, '2');
    machine.fault = () => ({ kind: 'error', code: 'EIO' });
    expect(() => fs.fsyncSync(fd)).toThrow('EIO');
    machine.fault = () => undefined;
    fs.fsyncSync(fd);
    const unsynced = { ranges: [], dropped: [[1, 2]], syncedSize: 1 };
    expect(disk.entries()).toMatchObject([{ text: '12', dataDurable: false, unsynced }]);
    expect(outcomes()).toEqual(new Set(['log=1']));
    fs.writeSync(fd, '3');
    fs.fsyncSync(fd);
    expect(outcomes()).toEqual(new Set(['log=1\x003']));
    fs.writeFileSync('log', 'anew', { flush: true });
    expect(disk.entries()).toMatchObject([{ dataDurable: true }]);
    expect(outcomes()).toEqual(new Set(['log=anew']));
  });

  test('a synchronous write saves itself, and not what another handle wrote', () => {
    const { fs, outcomes } = start({ a: '..' });
    fs.writeFileSync('a', '1', { flag: 'r+' });
    fs.writeSync(fs.openSync('a', fs.constants.O_WRONLY | fs.constants.O_DSYNC), '2', 1);
    expect(outcomes()).toEqual(new Set(['a=.2', 'a=12']));
  });

  test('entries say what is only cached, and then what the cut took', () => {
    const { disk, fs } = start({ a: 'abcd' });
    fs.writeFileSync('a', 'x', { flag: 'r+' });
    fs.appendFileSync('a', Buffer.from([0xff, 0x41]));
    expect(disk.entries()[0]).toMatchObject({
      bytes: new Uint8Array([0x78, 0x62, 0x63, 0x64, 0xff, 0x41]),
      unsynced: {
        ranges: [
          [0, 1],
          [4, 6],
        ],
        dropped: [],
        syncedSize: 4,
      },
    });
    disk.cutPower({ a: 'only1:5' });
    const lost = { ranges: [[4, 6]], sizeBefore: 6 };
    expect(disk.entries()).toMatchObject([{ text: 'xbcd\0', dataDurable: true, lost }]);
    fs.appendFileSync('a', 'y');
    expect(disk.entries()[0].lost).toBeUndefined();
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
    expect(disk.contents().files).toEqual({ a: old });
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
    expect(outcomes()).toEqual(new Set(['a=0 b=0', 'a=1 b=1', 'a= b=', 'a=\0 b=\0', 'a=t b=t']));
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

  test('a rename survives whole', () => {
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
    const wholes = ['newer!', '\0'.repeat(6), 'tWM0rg'];
    const texts = wholes.flatMap((text) => [0, 1, 2, 3, 4, 5, 6].map((end) => text.slice(0, end)));
    expect(outcomes()).toEqual(new Set(texts.map((text) => `a=${text}`)));
  });

  test('a later change can outlive an earlier one', () => {
    const { fs, outcomes, left } = start({ b: 'x' });
    fs.renameSync('b', 'c');
    fs.writeFileSync('a', '');
    expect(outcomes()).toEqual(new Set(['b=x', 'c=x', 'a= b=x', 'a= c=x']));
    expect([left({ '.': '1' }), left({ '.': 'only1' })]).toEqual([{ c: 'x' }, { a: '', b: 'x' }]);
  });

  test('a rename between folders neither loses nor doubles the file', () => {
    const { fs, sync, outcomes, left } = start({ 'p/a': 'x', 'q/old': '' });
    fs.unlinkSync('q/old');
    fs.renameSync('p/a', 'q/a');
    expect(outcomes()).toEqual(new Set(['p/a=x q/old=', 'p/a=x', 'q/a=x', 'q/a=x q/old=']));
    expect(left({ p: '1' })).toEqual({ 'q/a': 'x' });
    sync('p');
    expect(outcomes()).toEqual(new Set(['q/a=x', 'q/a=x q/old=']));
  });

  test('a folder is not removed without the rename that emptied it', () => {
    const { fs, outcomes } = start({ 'p/a': 'x' });
    fs.renameSync('p/a', 'a');
    fs.rmdirSync('p');
    expect(outcomes()).toEqual(new Set(['p/a=x', 'a=x']));
  });

  test('two unsynced files that had one path are chosen apart', () => {
    const { disk, fs, left } = start();
    fs.writeFileSync('a', '1');
    fs.writeFileSync('t', '2');
    fs.renameSync('t', 'a');
    expect(disk.choicesAt({}).map(({ path }) => path)).toEqual(['.', 'a', 'a~1']);
    expect(left({ '.': '2', 'a~1': 'new' })).toEqual({ a: '1', t: '' });
    expect(left({ '.': '2', a: 'new' })).toEqual({ a: '', t: '2' });
  });
});

describe('the list of cuts', () => {
  test('says when it leaves combinations out, and still loses a sector alone', () => {
    const { disk, fs, outcomes } = start({ a: '' });
    fs.appendFileSync('a', 'x'.repeat(40));
    expect(listsEveryCut(disk)).toBe(true);
    fs.appendFileSync('a', 'x'.repeat(40 * 512 - 40));
    expect(listsEveryCut(disk)).toBe(false);
    expect(outcomes()).toContain(
      `a=${'x'.repeat(5 * 512)}${'\0'.repeat(512)}${'x'.repeat(34 * 512)}`,
    );
  });

  test('reaches each of many unsynced saves', () => {
    const { disk, fs, outcomes } = start({ a: 'old' });
    for (let n = 0; n < 40; n++) {
      fs.writeFileSync('t', `${n}`, { flush: true });
      fs.renameSync('t', 'a');
    }
    expect(listsEveryCut(disk)).toBe(false);
    const found = outcomes();
    for (let n = 0; n < 40; n++) expect(found).toContain(`a=${n}`);
  });
});

describe('a cut', () => {
  test('follows the survivors, says what it chose, and leaves all durable and closed', () => {
    const { disk, fs } = start();
    const fd = fs.openSync('a', 'w');
    fs.writeSync(fd, 'abcd');
    fs.writeFileSync('b', 'efgh');
    const survivors = { '.': '99', a: 'half', '*': 'empty', gone: 'new' };
    const choices = disk.choicesAt(survivors);
    disk.cutPower(survivors);
    expect(choices.map(({ path, chosen }) => `${path}@${chosen}`)).toEqual([
      '.@2',
      'a@half',
      'b@old',
    ]);
    expect(disk.contents().files).toEqual({ a: 'ab', b: '' });
    expect(disk.choicesAt({})).toEqual([]);
    expect(() => fs.writeSync(fd, 'x')).toThrow('EBADF');
  });

  test('keeps nothing unsynced by default, and gives the space back', () => {
    const { disk, fs } = start({ constructor: 'old' });
    fs.writeFileSync('constructor', 'new');
    fs.writeFileSync('big', Buffer.alloc(15_000_000));
    disk.cutPower({});
    expect(disk.contents().files).toEqual({ constructor: 'old' });
    fs.writeFileSync('big', Buffer.alloc(15_000_000));
  });

  test('cannot reach back past 64 MB of removed files', () => {
    const { disk, fs } = start({ a: 'first' });
    for (let round = 0; round < 6; round++) {
      fs.unlinkSync('a');
      fs.writeFileSync('a', Buffer.alloc(15_000_000));
    }
    expect(disk.choicesAt({})[0].options).toEqual(['0', '1']);
  });
});
