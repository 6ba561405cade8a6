// Random sequences of calls give the same results, errors and contents here and on a real disk.

import fc from 'fast-check';
import * as realFs from 'node:fs';
import { tmpdir } from 'node:os';
import { describe, expect, test } from 'vitest';
import { directFs } from '../../../tests/direct-fs.ts';

const { O_CREAT, O_DIRECTORY, O_NOFOLLOW, O_RDWR, O_TRUNC, O_WRONLY } = realFs.constants;
const RUNS = Number(process.env.PROPERTY_RUNS ?? 400);

// No path or link can lead above the folder of the test: `..` only ever follows a name.
const name = fc.constantFrom('a', 'b', 'c');
const plain = fc.oneof(
  { weight: 3, arbitrary: name },
  { weight: 2, arbitrary: fc.tuple(name, name).map((names) => names.join('/')) },
);
const odd = fc
  .tuple(plain, fc.constantFrom('/', '/.', '/../b', '//a', '/./c', '/a/'))
  .map((parts) => parts.join(''));
const path = fc.oneof({ weight: 7, arbitrary: plain }, odd);
const text = fc.constantFrom('', 'x', 'hello', '任务板🙂', 'y'.repeat(5000));
const size = fc.constantFrom(0, 1, 3, 9, 4097);
const position = fc.option(size);
const slot = fc.nat(2);
const flags = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom('r', 'r+', 'w', 'w+', 'wx', 'a', 'a+', 'ax', 'as') },
  fc.constantFrom(
    O_DIRECTORY,
    O_NOFOLLOW,
    O_CREAT,
    O_CREAT | O_RDWR | O_NOFOLLOW,
    O_WRONLY | O_TRUNC,
  ),
);

const call = (op, ...args) => fc.tuple(fc.constant(op), ...args);
const action = fc.oneof(
  { weight: 3, arbitrary: call('mkdir', path, fc.record({ recursive: fc.boolean() })) },
  { weight: 3, arbitrary: call('writeFile', path, text, fc.record({ flush: fc.boolean() })) },
  { weight: 4, arbitrary: call('rename', path, path) },
  { weight: 3, arbitrary: call('open', path, flags, slot) },
  { weight: 2, arbitrary: call('link', path, path) },
  { weight: 2, arbitrary: call('symlink', path, path) },
  { weight: 3, arbitrary: call('handle.write', slot, text, position) },
  { weight: 2, arbitrary: call('handle.read', slot, size, position) },
  call('appendFile', fc.oneof(path, fc.constantFrom('长'.repeat(85), '长'.repeat(86))), text),
  call('copyFile', plain, plain, fc.nat(1)),
  call('truncate', path, size),
  call('chmod', path, fc.constantFrom(0o700, 0o755)),
  call('access', path, fc.constantFrom(0, 1, 6)),
  call('rm', plain, fc.record({ recursive: fc.boolean(), force: fc.boolean() })),
  call('readdir', path, fc.record({ withFileTypes: fc.boolean() })),
  ...['readFile', 'unlink', 'rmdir', 'stat', 'lstat', 'readlink', 'realpath'].map((op) =>
    call(op, path),
  ),
  call('handle.truncate', slot, size),
  call('handle.writeFile', slot, text),
  ...['readFile', 'sync', 'stat', 'close'].map((op) => call(`handle.${op}`, slot)),
);

function shown(value) {
  if (Array.isArray(value)) return value.map(shown).sort();
  if (value instanceof Uint8Array) return Buffer.from(value).toString('hex');
  if (!value?.isFile) return value;
  const kind = [value.isFile(), value.isDirectory(), value.isSymbolicLink()].join();
  if (value.name) return `${value.name} ${kind}`;
  // A folder's size and link count differ between Linux's own file systems.
  return value.isDirectory() ? [kind, value.mode] : [kind, value.mode, value.size, value.nlink];
}

async function perform(fs, root, handles, [op, ...args]) {
  if (op.startsWith('handle.')) {
    const handle = handles[args.shift()];
    if (!handle) return 'not open';
    if (op !== 'handle.read') {
      const result = await handle[op.slice('handle.'.length)](...args);
      return result?.bytesWritten ?? result;
    }
    const { bytesRead, buffer } = await handle.read(Buffer.alloc(args[0]), 0, ...args);
    return buffer.subarray(0, bytesRead);
  }
  if (op !== 'symlink') args[0] = `${root}/${args[0]}`;
  if (['rename', 'link', 'symlink', 'copyFile'].includes(op)) args[1] = `${root}/${args[1]}`;
  // Through a dangling link, Node's two forms of mkdir disagree with each other.
  if (op === 'mkdir') return fs.mkdirSync(...args);
  if (op !== 'open') return fs.promises[op](...args);
  await handles[args[2]]?.close();
  handles[args[2]] = await fs.promises.open(args[0], args[1]);
}

function contents(fs, folder) {
  const names = fs.readdirSync(folder).sort();
  return names.map((name) => {
    const path = `${folder}/${name}`;
    const stats = fs.lstatSync(path);
    if (stats.isDirectory()) return [name, contents(fs, path)];
    return [name, shown(stats.isFile() ? fs.readFileSync(path) : fs.readlinkSync(path))];
  });
}

async function transcript(fs, root, actions) {
  const handles = [];
  const lines = [];
  for (const action of actions) {
    // After a failed copy of a folder libuv removes the target, which nothing relies on.
    const isFolder = (path) => fs.existsSync(path) && fs.statSync(path).isDirectory();
    if (action[0] === 'copyFile' && isFolder(`${root}/${action[1]}`)) continue;
    const result = await perform(fs, root, handles, action).then(shown, (error) => {
      const { code, errno, syscall, path, dest, message } = error;
      // Node's rm looks before it unlinks, and so names another system call.
      return action[0] === 'rm' ? { code } : { code, errno, syscall, path, dest, message };
    });
    lines.push(JSON.stringify([action[0], result, contents(fs, root)]).replaceAll(root, ''));
  }
  for (const handle of handles) await handle?.close();
  return lines;
}

describe.runIf(process.platform === 'linux')('beside a real disk', () => {
  test.each([1, 2, 3])('random calls agree (seed %i)', async (seed) => {
    const umask = process.umask(0o022);
    const actions = fc.array(action, { minLength: 1, maxLength: 40, size: 'max' });
    const property = fc.asyncProperty(actions, async (actions) => {
      const root = realFs.realpathSync(realFs.mkdtempSync(`${tmpdir()}/stepboard-disk-`));
      try {
        const expected = await transcript(realFs, root, actions);
        expect(await transcript(directFs().fs, '/work', actions)).toEqual(expected);
      } finally {
        realFs.rmSync(root, { recursive: true });
      }
    });
    await fc.assert(property, { seed, numRuns: RUNS }).finally(() => process.umask(umask));
  });
});
