import { expect, test } from 'vitest';
import { compileProgram } from '../javascript/compile/program.ts';
import { engineOf } from '../lesson/engine.ts';
import { packRecording, unpackRecording } from './packed-recording.ts';

const SOURCE = `
  import { writeFileSync } from 'node:fs';
  const odd = [undefined, -0, NaN, -Infinity, 10n ** 30n, '\\ud800', new Map([[{}, 1]])];
  const maps = [undefined, null, NaN, 0, -0, 1n].map((key) => new Map([[key, key]]));
  let turning;
  for (turning of [0, -0, null, undefined, NaN, '1', 1, 1n, odd, maps, odd, Date]) maps.length;
  const rows = Array.from({ length: 9 }, (_, id) => ({ id, at: [id] }));
  const long = 'long text '.repeat(500);
  for (const name of ['at', '__proto__', 'nameDurable', 'bytes']) {
    const content = name === 'bytes' ? new Uint8Array([255, 0]) : long;
    writeFileSync(name, content);
  }
  console.log(odd.length);`;

const engine = engineOf(compileProgram(['main.ts'], () => SOURCE));
const recording = await engine.record({ stages: [[{ file: 'main.ts' }]] }, []);
const text = JSON.stringify(packRecording(recording));

test('a recording comes back from its JSON as it was', () => {
  expect(recording.trace.output[0].text).toBe('7\n');
  expect(unpackRecording(JSON.parse(text))).toEqual(recording);
});

test('an unchanged file is still one entry, and a long text is written once', () => {
  const disks = unpackRecording(JSON.parse(text)).page.disk.values;
  const [before, last] = disks.slice(-2).map((disk) => disk.find(({ path }) => path === 'at'));
  expect(before.text).toHaveLength(5000);
  expect(before).toBe(last);
  expect(text.split(JSON.stringify(before.text))).toHaveLength(2);
});

test('a variable that keeps its value is written once, however many steps pass', async () => {
  const source = `const kept = 'as it was'; for (let turn = 0; turn < 50; turn++) kept.length;`;
  const looping = engineOf(compileProgram(['main.ts'], () => source));
  const packed = packRecording(await looping.record({ stages: [[{ file: 'main.ts' }]] }, []));
  expect(JSON.stringify(packed).split('as it was')).toHaveLength(2);
});
