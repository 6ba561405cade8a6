// Verdicts on ordinary programs. With STEPBOARD_BEFORE, the `dist/cli/main.js` of another build, side by side.

import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot, node, STEPBOARD, type Ran } from '../commands.ts';
import { inTurns, type Figure } from '../figures.ts';
import { peakOf, REPORT_PEAK } from '../growth.ts';
import type { Measure } from '../lab.ts';
import { folderWith } from '../sources.ts';

const BOARD = `${fromRoot('bench/programs/claim-locked.ts')} --setup ${fromRoot('lessons/common/create-board.ts')}`;

/** The arguments of each search. The last three were written after the search was tuned. */
const SEARCHES = {
  'an atomic save of 1 MB': 'big-save.cjs --faults power --rule big-save.rule.mjs',
  'an atomic save of 1 MB, in Python': 'big_save.py --faults power --rule big_save_rule.py',
  'a store with 1,000 puts':
    'puts.mjs --recover puts.recover.mjs --rule puts.rule.mjs --faults kill,power',
  'two processes take a lock five times': 'rounds.mjs --processes 2',
  'the same in Python': 'rounds.py --processes 2',
  'three claims under the lock': `${BOARD} --processes 3`,
  'two processes load a nedb file': 'nedb.cjs --processes 2',
  'six writes at once': 'six-files-at-once.mjs',
  'a journal over two pages':
    'journal.cjs --setup journal.setup.cjs --recover journal.recover.cjs --faults power',
  'a queue of files with two workers':
    'spool.mjs --setup spool.setup.mjs --processes 2 --faults kill',
  'a log that rotates': 'rotate.mjs --recover rotate.recover.mjs --faults kill,power',
  'an index beside its blobs': 'blobs.mjs --recover blobs.recover.mjs --faults power,error',
};

/** A search that has not finished by then is left out of the ratio. */
const SECONDS = '60';
const KILOBYTES = 500_000;

const isComplete = (runs: Ran[]): boolean =>
  runs.every(({ stdout }) => JSON.parse(stdout).complete);

export const ordinary: Measure = async (lab) => {
  const cwd = folderWith(lab, { 'data.db': '' });
  for (const folder of ['tests/explore/cases', 'bench/programs/ordinary']) {
    cpSync(fromRoot(folder), cwd, { recursive: true });
  }
  symlinkSync(fromRoot('bench/node_modules'), join(cwd, 'node_modules'));
  const commands = [STEPBOARD, process.env.STEPBOARD_BEFORE ?? []].flat();
  const figures: Figure[] = [];
  for (const [name, text] of Object.entries(SEARCHES)) {
    const args = ['explore', ...text.split(' '), '--json', '--seconds', SECONDS];
    const from = text.startsWith(BOARD) ? fromRoot('.') : cwd;
    const [ours, before] = await inTurns(
      Math.ceil(lab.rounds / 3),
      commands.map((command) => () => node([REPORT_PEAK, command, ...args], from, [0, 2])),
    );
    const hasRatio = before && isComplete(before) && isComplete(ours);
    const remark = !isComplete(ours)
      ? ': unfinished'
      : before && !hasRatio
        ? ': unfinished before'
        : '';
    figures.push(
      {
        name: name + remark,
        unit: 'ms',
        samples: ours.map(({ ms }) => ms),
        against: hasRatio ? { name: 'before', samples: before.map(({ ms }) => ms) } : undefined,
        target: hasRatio ? { atLeast: 10 } : { atMost: 7000 },
        asGain: hasRatio,
      },
      {
        name: `${name}: peak memory`,
        unit: 'kB',
        samples: ours.map(({ stderr }) => peakOf(stderr)),
        target: { atMost: KILOBYTES },
      },
    );
  }
  return figures;
};
