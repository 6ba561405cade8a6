// Python in a real folder: its encodings, its input and the packages that are installed for it.

import { expect, test } from 'vitest';
import { run } from '../../src/machine/run.ts';
import { runtimeOfFiles } from '../../src/python/from-disk.ts';
import { outcomeOf } from '../../src/trace/outcome-of.ts';
import { projectWith } from '../project/projects.ts';
import { MAIN, outcome } from './running.ts';

const SITE = '.venv/lib/python3.12/site-packages';

async function traceOf(files: Record<string, string | Buffer>) {
  return run(await runtimeOfFiles(projectWith(files), ['main.py']), { stages: [[MAIN]] });
}

const IN_GBK = Buffer.from('print("\xc4\xe3\xba\xc3")\r\n', 'latin1');

test('a source is decoded as it declares, unless it is text already', async () => {
  const declared = Buffer.concat([Buffer.from('# coding: gbk\r\n'), IN_GBK]);
  expect(outcomeOf(await traceOf({ 'main.py': declared })).output).toEqual(['你好\n']);
  expect((await outcome('# coding: gbk\nprint("你好")')).output).toEqual(['你好\n']);
});

test.each([
  ['\n\n', 'main.py:3: the source is not UTF-8'],
  ['# coding: klingon\n', 'main.py:1: unknown encoding: klingon'],
])('other bytes after %j are refused with the reason', async (start, message) => {
  const main = Buffer.concat([Buffer.from(start), IN_GBK]);
  await expect(traceOf({ 'main.py': main })).rejects.toThrow(message);
});

test('a process has its own arguments, environment, input and folder', async () => {
  const main = `import os, sys\nprint(sys.argv, dict(os.environ), input(), sys.stdin.read(), os.getcwd())`;
  const process = { ...MAIN, args: ['a'], env: { A: 'é' }, stdin: '一\n二', cwd: 'sub' };
  const { output } = await outcome(main, { stages: [[process]], files: { 'sub/a': '' } });
  expect(output).toEqual(["['../main.py', 'a'] {'A': 'é'} 一 二 /work/sub\n"]);
});

test('a package takes no steps, and has its data and its version without a move', async () => {
  const trace = await traceOf({
    'main.py': 'import shop, own\nprint(shop.about())',
    'src/own.py': '',
    [`${SITE}/editable.pth`]: '../../../../src\n',
    [`${SITE}/shop/__init__.py`]: `from importlib import metadata, resources
try: from . import fast
except ImportError: pass
def about():
    found, = metadata.distributions(name='shop', path=[__path__[0] + '/..'])
    return resources.read_text('shop', 'a.txt') + found.version`,
    [`${SITE}/shop/fast.cpython-312-x86_64-linux-gnu.so`]: '',
    [`${SITE}/shop/a.txt`]: 'shop ',
    [`${SITE}/shop-1.5.dist-info/METADATA`]: 'Name: shop\nVersion: 1.5\n',
  });
  expect(outcomeOf(trace)).toMatchObject({ output: ['shop 1.5\n'], errors: [null] });
  expect([trace.steps.site.length, trace.moves]).toEqual([1, []]);
});

test('a package that needs its compiled part is refused by name, past any handler', async () => {
  const trace = await traceOf({
    'main.py': 'try:\n    import maths\nexcept ImportError:\n    pass',
    [`${SITE}/maths/__init__.py`]: `try: from . import _core\nexcept ImportError: raise ImportError('Reinstall')`,
    [`${SITE}/maths/_core.abi3.so`]: '',
  });
  const subject = 'The compiled module maths._core';
  expect(outcomeOf(trace).errors[0]).toMatchObject({ detail: { subject }, line: 2 });
});
