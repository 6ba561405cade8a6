// Searching Python for races and torn files.

import { describe, expect, test } from 'vitest';
import { explore } from '../../src/explore/explore.ts';
import { MAIN, runtimeOf, searched } from './running.ts';

describe('the search', () => {
  async function complaints(main: string, rule: string, spec: object, faults = []) {
    const runtime = await runtimeOf(main, { 'rule.py': `def rule(outcome):\n    ${rule}` });
    const options = { rule: 'rule.py', faults, seconds: 100 };
    const search = await explore(runtime, { stages: [[MAIN]], ...spec }, options);
    expect(search.complete).toBe(true);
    return search.outcomes.flatMap(({ complaint }) => complaint ?? []);
  }

  test('finds a lost update, and clears a counter under a lock', async () => {
    const add = `count = Path('count')\ncount.write_text(str(int(count.read_text() or 0) + 1))`;
    const locked = `while True:
    try:
        os.mkdir('lock')
        break
    except FileExistsError:
        time.sleep(0.01)
${add}
os.rmdir('lock')`;
    const found = (body: string) =>
      complaints(
        `import os, time\nfrom pathlib import Path\n${body}`,
        `return 'lost' if outcome['files']['count'] != '2' else None`,
        { files: { count: '0' }, stages: [[MAIN, MAIN]] },
      );
    expect(await found(add)).toEqual(['lost']);
    expect(await found(locked)).toEqual([]);
  });

  test.each([
    ['finds a missing flush', 'os.fsync(file.fileno())', true],
    ['finds a missing fsync', 'file.flush()', true],
    ['clears a save with both', 'file.flush(); os.fsync(file.fileno())', false],
  ])('%s', async (_, line, isBroken) => {
    const found = await complaints(
      `import os\nwith open('tmp', 'w') as file:\n    file.write('new')\n    ${line}\nos.replace('tmp', 'data')`,
      `return 'torn' if outcome['files']['data'] not in ('old', 'new') else None`,
      { files: { data: 'old' } },
      ['kill', 'power'],
    );
    expect(found.length > 0).toBe(isBroken);
  });

  test('tries the faults of an import, though most starts skip their imports', async () => {
    const settings = `try: text = open('a').read()\nexcept OSError: text = 'none'\nprint('read')`;
    const main = `"Doc"\nfrom settings import text\nimport later, os\nos.mkdir('b')\nprint(text, __doc__)`;
    const more = { 'settings.py': settings, 'later.py': 'import settings\nsettings.text = 0' };
    const spec = { files: { a: 'old' } };
    const outcomes = await searched(main, spec, { faults: ['error'], maxFaults: 2 }, more);
    expect([...new Set(outcomes.map(({ output }) => output[0]))].sort()).toEqual([
      'read\n',
      'read\nnone Doc\n',
      'read\nold Doc\n',
    ]);
  });

  test.each([
    "outcome['files'] == {'a': 'x'} and {'a': 'x'} == outcome['files']",
    "json.loads(json.dumps(outcome))['files'] == {**outcome['files']} == {'a': 'x'}",
    "copy.deepcopy(outcome)['ends'] == ['returned'] and len(outcome['files']) == 1",
    "'a' in outcome['files'] and outcome['files'].get('constructor', 1) == 1",
  ])('a rule gets a dictionary, in which %s', async (fact) => {
    const rule = `import copy, json; return 'so' if ${fact} else None`;
    expect(await complaints('', rule, { files: { a: 'x' } })).toEqual(['so']);
  });

  test.each([
    'status.st_mtime',
    'float(status[-2])',
    'float(status[8:][0])',
    'float([*status][8])',
  ])('learns that a program reads the times of a file by %s', async (time) => {
    const runtime = await runtimeOf(`import os\nstatus = os.stat('a')\nprint(${time})`);
    const { outcomes } = await explore(runtime, { files: { a: '' }, stages: [[MAIN]] }, {});
    expect(outcomes.map(({ output }) => output)).toEqual([['1735689600.0\n']]);
  });
});
