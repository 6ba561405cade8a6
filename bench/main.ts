// `npm run bench [-- MEASURE… --rounds N]`: measures the built product beside its peers.

import { cpus, loadavg, totalmem } from 'node:os';
import { Argument, program } from 'commander';
import { openLab, type Measure } from './lab.ts';
import { blocks } from './measures/blocks.ts';
import { build } from './measures/build.ts';
import { bytes } from './measures/bytes.ts';
import { cold } from './measures/cold.ts';
import { edit } from './measures/edit.ts';
import { million } from './measures/million.ts';
import { open } from './measures/open.ts';
import { ordinary } from './measures/ordinary.ts';
import { packages } from './measures/packages.ts';
import { python } from './measures/python.ts';
import { record } from './measures/record.ts';
import { scale } from './measures/scale.ts';
import { scenario } from './measures/scenario.ts';
import { search } from './measures/search.ts';
import { series } from './measures/series.ts';
import { start } from './measures/start.ts';
import { step } from './measures/step.ts';
import { verdicts } from './measures/verdicts.ts';
import { verify } from './measures/verify.ts';
import { views } from './measures/views.ts';
import { table } from './report.ts';

const MEASURES: Record<string, Measure> = {
  cold,
  bytes,
  scenario,
  step,
  record,
  million,
  scale,
  search,
  verdicts,
  ordinary,
  series,
  start,
  edit,
  build,
  packages,
  blocks,
  verify,
  open,
  views,
  python,
};

program
  .name('npm run bench --')
  .addArgument(new Argument('[measures...]', 'default: all').choices(Object.keys(MEASURES)))
  .option('--rounds <n>', 'how often each contender runs', Number, 7)
  .parse();
const { rounds } = program.opts<{ rounds: number }>();
if (!Number.isInteger(rounds) || rounds < 1) program.error('--rounds takes a whole number from 1.');

const lab = await openLab(rounds);
try {
  console.log(
    `${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, ` +
      `load ${loadavg()[0].toFixed(2)}. Node ${process.version}, Chromium ${lab.browserVersion}. ` +
      `Medians of ${rounds} rounds, with quartiles.`,
  );
  for (const name of program.args.length > 0 ? program.args : Object.keys(MEASURES)) {
    // One measure that fails must not cost the others their run.
    const result = await MEASURES[name](lab).then(table, (error: Error) => {
      process.exitCode = 1;
      return `Failed: ${error.message}`;
    });
    console.log(`\n## ${name}\n\n${result}`);
  }
} finally {
  await lab.close();
}
