import * as realFs from 'node:fs';
import { tmpdir } from 'node:os';
import { describe, expect, test } from 'vitest';
import { directFs } from '../../../tests/direct-fs.ts';

const called = (fn, ...args) => new Promise((done) => fn(...args, (...given) => done(given)));

/** Each runs in an empty folder `at`, and must give here what it gives under Node. */
const PROGRAMS = {
  async descriptors(fs, at) {
    const fd = fs.openSync(`${at}/a`, 'w+');
    const counts = [
      fs.writeSync(fd, Buffer.from('abcdef'), 1, 4),
      fs.writeSync(fd, '7a', 0, 'hex'),
    ];
    fs.appendFileSync(fd, new Uint16Array([0x4241]));
    fs.ftruncateSync(fd, 5);
    const buffer = Buffer.alloc(8, '.');
    counts.push(fs.readSync(fd, buffer, { offset: 2, position: 0 }), fs.fstatSync(fd).size);
    fs.closeSync(fd);
    return [counts, buffer.toString()];
  },
  async callbacks(fs, at) {
    const written = await called(fs.writeFile, `${at}/a`, 'hi');
    const [, fd] = await called(fs.open, `${at}/a`);
    const read = await called(fs.read, fd, Buffer.alloc(3), 0, 3, null);
    await called(fs.close, fd);
    const [closed] = await called(fs.fsync, fd);
    const [missing] = await called(fs.readFile, `${at}/b`, 'utf8');
    return [written, read, closed.message, missing.code, await called(fs.exists, `${at}/a`)];
  },
  async 'file handles'(fs, at) {
    const handle = await fs.promises.open(new URL(`file://${at}/a%20b`), 'a+');
    await fs.promises.appendFile(handle, 'héllo', 'latin1');
    const { bytesRead, buffer } = await handle.read({ position: 1 });
    const late = handle.write('!');
    await Promise.all([handle.close(), handle.close()]);
    const text = fs.readFileSync(Buffer.from(`${at}/a b`), { encoding: 'base64' });
    return [bytesRead, buffer.length, (await late).bytesWritten, handle.fd, text];
  },
  async folders(fs, at) {
    const made = fs.mkdirSync(`${at}/a/b/c`, { recursive: true, mode: '750' });
    const temporary = await fs.promises.mkdtemp(`${at}/a/t-`);
    const modes = [made, temporary].map((path) => fs.statSync(path).mode);
    fs.rmdirSync(temporary);
    const listed = fs.readdirSync(at, { recursive: true }).sort();
    const missing = fs.statSync(`${at}/z`, { throwIfNoEntry: false });
    return [made.slice(at.length), temporary.length - at.length, modes, listed, missing];
  },
  async 'bad arguments'(fs, at) {
    const attempts = [
      () => fs.readFileSync({}),
      () => fs.readFileSync(`${at}/a\0`),
      () => fs.readFileSync(`${at}/a`, 'utf9'),
      () => fs.writeFileSync(`${at}/a`, 5),
      () => fs.writeFileSync(`${at}/a`, { a: 1 }),
      () => fs.openSync(`${at}/a`, 'q'),
      () => fs.readFile(`${at}/a`, 'utf8'),
      () => fs.unlink(undefined, () => {}),
      () => fs.mkdirSync(`${at}/a`, { mode: -1 }),
      () => fs.readFileSync(''),
    ];
    const codes = attempts.map((attempt) => {
      try {
        return attempt();
      } catch (error) {
        return `${error.name} ${error.code}`;
      }
    });
    const rejected = await fs.promises.unlink().catch((error) => error.code);
    return [codes, rejected, fs.readdirSync(at), fs.existsSync(undefined)];
  },
};

test.runIf(process.platform === 'linux').each(Object.keys(PROGRAMS))(
  '%s, as in Node',
  async (name) => {
    const folder = realFs.mkdtempSync(`${tmpdir()}/stepboard-fs-`);
    const expected = await PROGRAMS[name](realFs, folder).finally(() =>
      realFs.rmSync(folder, { recursive: true }),
    );
    expect(await PROGRAMS[name](directFs().fs, '/work')).toEqual(expected);
  },
);

describe('compound calls are not atomic', () => {
  test.each([
    [(fs) => fs.readFileSync('d/a'), 'read'],
    [(fs) => fs.writeFileSync('a', 'x'), 'open write'],
    [(fs) => fs.appendFileSync('a', 'x', { flush: true }), 'open write fsync close'],
    [(fs) => fs.copyFileSync('d/a', 'b'), 'open stat stat open chmod read write close close'],
    [(fs) => fs.rmSync('d', { recursive: true }), 'stat readdir unlink rmdir'],
    [(fs) => fs.mkdirSync('e/f', { recursive: true }), 'mkdir mkdir mkdir'],
  ])('%s', (operation, ops) => {
    const { fs, calls } = directFs();
    fs.mkdirSync('d');
    fs.writeFileSync('d/a', 'x');
    calls.length = 0;
    operation(fs);
    expect(calls.map(({ op }) => op).join(' ')).toBe(ops);
  });

  test('a failed write leaves the file empty and closed', async () => {
    const { disk, fs, machine } = directFs();
    fs.writeFileSync('a', 'old');
    machine.fault = ({ op }) => (op === 'write' ? { error: 'EIO' } : undefined);
    const error = { code: 'EIO', errno: -5, syscall: 'write', message: 'EIO: i/o error, write' };
    await expect(fs.promises.writeFile('a', 'new')).rejects.toMatchObject(error);
    expect(disk.files()).toEqual({ a: '' });
    expect(fs.openSync('a', 'r')).toBe(3);
  });
});

describe('what is not offered is refused by name', () => {
  test.each([
    ['fs.watch', (fs) => fs.watch('.')],
    ['fs.cp', (fs) => fs.promises.cp('a', 'b')],
    ['fs.ReadStream', (fs) => new fs.ReadStream('a')],
    ['fs.readFile with the option signal', (fs) => fs.promises.readFile('a', { signal: {} })],
    ['fs.statSync with the option bigint', (fs) => fs.statSync('.', { bigint: true })],
    ['fs.rm with the option maxRetries', (fs) => fs.rm('a', { maxRetries: 2 }, () => {})],
    ['fs.readdirSync with the encoding buffer', (fs) => fs.readdirSync('.', 'buffer')],
    ['fs.writeSync with the standard stream 1', (fs) => fs.writeSync(1, 'x')],
    ['fs.writeFile with an iterable as data', (fs) => fs.promises.writeFile('a', ['x'])],
    ['fs.openSync with the flags 0o4000', (fs) => fs.openSync('a', fs.constants.O_NONBLOCK)],
    ['filehandle.readLines', async (fs) => (await fs.promises.open('.')).readLines()],
  ])('%s', async (what, use) => {
    await expect(async () => use(directFs().fs)).rejects.toThrow(`refused: ${what}`);
  });

  test("each of Node's functions is offered or refused", () => {
    const { fs } = directFs();
    const missing = (real, ours) => Object.keys(real).filter((name) => !(name in ours));
    const internal = /^_|^File(Read|Write)Stream$|^default$/;
    expect(missing(realFs, fs).filter((name) => !internal.test(name))).toEqual([]);
    expect(missing(realFs.promises, fs.promises)).toEqual([]);
  });
});

test('a program cannot reach the bytes of the disk or of a call', () => {
  const { disk, fs, calls } = directFs();
  const data = Buffer.from('abc');
  fs.writeFileSync('a', data);
  data.fill(0);
  fs.readFileSync('a').fill(0);
  expect(disk.files()).toEqual({ a: 'abc' });
  expect(Buffer.from(calls[1].data).toString()).toBe('abc');
});
