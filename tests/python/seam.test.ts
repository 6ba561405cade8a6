// The seam under CPython: what it assumes of Pyodide's build, and the moves that it makes.

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pyodideFolder } from '../../src/python/installed.ts';
import { outcome, traced } from './running.ts';

test('the interpreter is the build that the seam was written for', () => {
  const wasm = readFileSync(join(pyodideFolder(), 'pyodide.asm.wasm'));
  expect(
    createHash('sha256').update(wasm).digest('hex').slice(0, 16),
    'src/python/seam/ depends on the imports of this file and on the layout of its structures. Compare them with pyodide.asm.mjs, run .ci/python, and then change this digest.',
  ).toBe('e14d49ceca9b4a0e');
});

// Stored plans count these.
test.each([
  ["Path('a').read_text()", 'open read close'],
  ["Path('a').read_bytes()", 'open read close'],
  ["Path('a').write_text('x')", 'open write close'],
  ["with open('a', 'a') as f: f.write('x')", 'open write close'],
  ["with open('a') as f: f.readline()", 'open read close'],
  ["with os.fdopen(os.open('a', os.O_RDWR), 'w') as f: os.fdatasync(f)", 'open fsync close'],
  ["f = os.open('a', 0); os.close(os.dup(f)); os.fstat(f); os.close(f)", 'open stat close'],
  ["os.listdir(); list(os.scandir('.'))", 'readdir readdir'],
  ["os.path.exists('a'); os.replace('a', 'b')", 'stat rename'],
  ["with suppress(IsADirectoryError): open('.')", 'open'],
  ["with suppress(SyntaxError): eval('(')", ''],
  ["import csv; open('/dev/null', 'w').write('x')", ''],
])('%s makes the moves: %s', async (line, ops) => {
  const main = `import os\nfrom contextlib import suppress\nfrom pathlib import Path\n${line}`;
  const { moves, processes } = await traced(main, { files: { a: 'line\n'.repeat(50_000) } });
  expect([moves.map(({ op }) => op).join(' '), processes[0].end.kind]).toEqual([ops, 'returned']);
});

test('a process that takes all the memory meets a limit, and the next one runs', async () => {
  const { errors } = await outcome('\nbytes(1_500_000_000)');
  expect(errors[0]).toMatchObject({ code: 'limit', line: 2 });
  expect((await outcome('print(1)')).output).toEqual(['1\n']);
});
