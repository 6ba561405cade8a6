// Ten times the steps, heap, source or tasks: how time and memory grow.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openBoard, randomBoard } from '../boards.ts';
import { fromRoot, node, STEPBOARD } from '../commands.ts';
import { inTurns, median, type Figure } from '../figures.ts';
import { growth, REPORT_PEAK } from '../growth.ts';
import { folder, withFigure, type Lab, type Measure } from '../lab.ts';
import * as long from '../long-runs.ts';
import { manyFunctions } from '../sources.ts';

/** The time is that of recording the run and showing its end. */
async function ofRun(lab: Lab, name: string, program: string, size: number): Promise<Figure[]> {
  const runs = [size / 10, size].map((size) => ({ program, size }));
  const url = await long.buildLesson(lab, runs);
  const times = await withFigure(lab, url, (page) =>
    inTurns(
      lab.rounds,
      runs.map((run) => async () => {
        return (await long.timeRecording(page, run)) + (await long.timeJump(page, 1));
      }),
    ),
  );
  const memory = await inTurns(
    1,
    runs.map((run) => async () => (await long.memoryOfRun(lab, url, run)) / 1000),
  );
  return [growth(`${name}: time`, 'ms', times), growth(`${name}: memory`, 'kB', memory)];
}

/** `stepboard trace`, less what it takes on an empty file. */
async function ofSource(lab: Lab): Promise<Figure[]> {
  const contenders = [0, 360, 3600].map((functions) => {
    const file = join(lab.scratch, `source-${functions}.ts`);
    writeFileSync(file, manyFunctions(functions));
    return () => node([REPORT_PEAK, STEPBOARD, 'trace', file]);
  });
  const ran = await inTurns(lab.rounds, contenders);
  const net = ([empty, ...others]: number[][]): number[][] =>
    others.map((samples) => samples.map((sample) => sample - median(empty)));
  const name = `${Math.round(manyFunctions(3600).length / 1000)} kB of source`;
  return [
    growth(`${name}: time`, 'ms', net(ran.map((all) => all.map(({ ms }) => ms)))),
    growth(`${name}: peak memory`, 'kB', net(ran.map((all) => all.map(({ stderr }) => +stderr)))),
  ];
}

/** The memory is that of the whole page and its worker. */
async function ofTasks(lab: Lab): Promise<Figure[]> {
  const course = await lab.network.host(folder(fromRoot('dist/site')), long.ISOLATED);
  const samples = await withFigure(lab, `${course}en/load/`, (page) =>
    inTurns(
      lab.rounds,
      [2, 20].map((size) => async () => ({
        ms: await openBoard(page, randomBoard(size)),
        kB: (await long.memoryOf(page)) / 1000,
      })),
    ),
  );
  const of = (unit: 'ms' | 'kB'): number[][] => samples.map((all) => all.map((one) => one[unit]));
  return [growth('20 tasks: time', 'ms', of('ms')), growth('20 tasks: memory', 'kB', of('kB'))];
}

export const scale: Measure = async (lab) => [
  ...(await ofRun(lab, '4,000,000 steps', 'churn', 800_000)),
  ...(await ofRun(lab, '500,000 live objects', 'heap', 500_000)),
  ...(await ofRun(lab, '80,000 disk calls', 'disk', 20_000)),
  ...(await ofSource(lab)),
  ...(await ofTasks(lab)),
];
