// Small random programs that race on a few files.

import fc from 'fast-check';
import type { Runtime } from '../../src/machine/runtime.ts';
import type { RunSpec } from '../../src/trace/spec.ts';
import { scriptOf } from './programs.ts';

const file = fc.constantFrom("'a'", "'b'");

const call = fc.oneof(
  { weight: 2, arbitrary: fc.constantFrom("fs.writeFile(me, 'own')", "fs.rename(me, 'a')") },
  { weight: 3, arbitrary: file.map((path) => `fs.readFile(${path}, 'utf8')`) },
  { weight: 3, arbitrary: file.map((path) => `fs.writeFile(${path}, me + seen.length + last)`) },
  file.map((path) => `fs.appendFile(${path}, me)`),
  file.map((path) => `fs.unlink(${path})`),
  file.map((path) => `fs.open(${path}, 'wx').then(() => 'mine')`),
  file.map((path) => `fs.open(${path}).then((handle) => handle.sync())`),
  file.map((path) => `fs.stat(${path}).then(({ size }) => size)`),
  fc.constantFrom("fs.rename('a', 'b')", "fs.rename('b', 'a')", "fs.readdir('.')", "fs.mkdir('b')"),
);

const timer = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(5, 10, 20).map((delay) => `sleep(${delay})`) },
  fc.constant('sleep(Math.random() * 10)'),
  fc.constant('new Promise((resolve) => setImmediate(resolve))'),
);

const clock = fc.oneof(
  fc.constant('sleep(5).then(() => Date.now() % 1000)'),
  file.map((path) => `fs.stat(${path}).then(({ mtimeMs }) => mtimeMs % 1000)`),
);

/** Each looks at something that is left to chance, and notes what a real machine could note too. */
const LOOKS = [
  "{ const then = Date.now(); await note(fs.writeFile(me, 'x')); seen.push(Date.now() > then); }",
  '{ const then = performance.now(); await sleep(5); seen.push(performance.now() - then > 1); }',
  "{ sync.writeFileSync(me, '1'); const then = sync.statSync(me).mtimeMs; await fs.writeFile(me, '2'); seen.push(sync.statSync(me).mtimeMs > then); }",
  "{ const then = Date.now(); sync.writeFileSync(me, ''); seen.push(sync.statSync(me).mtimeMs < then); }",
  "{ const made = () => (sync.writeFileSync(me + 't', ''), sync.statSync(me + 't').ino); const first = made(); await fs.unlink(me + 't'); seen.push(made() === first); }",
  "{ sync.writeFileSync(me, ''); const folder = sync.opendirSync('.'); seen.push(folder.readSync().name === me); folder.closeSync(); }",
];

export interface Features {
  chance?: boolean;
  timers?: boolean;
  /** Calls that one process has in flight together. */
  together?: boolean;
  synchronous?: boolean;
  children?: boolean;
  /** Leaves out what a real machine would answer otherwise: its clock, ids and folder sizes. */
  portable?: boolean;
}

function statement(features: Features): fc.Arbitrary<string> {
  const { timers, together, synchronous, children, portable } = features;
  const calls = portable ? call.filter((text) => !text.includes('mkdir')) : call;
  const wait = timers ? fc.oneof(calls, portable ? timer : fc.oneof(timer, timer, clock)) : calls;
  const noted = wait.map((promise) => `note(${promise})`);
  const pair = fc.tuple(noted, noted);
  const statements = [
    { weight: 4, arbitrary: noted.map((one) => `await ${one};`) },
    pair.map(([one, other]) => `if (last === 'ENOENT') await ${one}; else await ${other};`),
    wait.map((promise) => `await ${promise};`),
    fc.constantFrom(
      'console.log(last);',
      "if (last === 'ENOENT') process.exit(1);",
      portable
        ? 'process.exit(0);'
        : 'try { process.kill(process.pid ^ 1, 0); } catch { seen.push("alone"); }',
    ),
  ];
  if (together) {
    statements.push(
      { weight: 3, arbitrary: pair.map((both) => `await Promise.all([${both}]);`) },
      pair.map((both) => `await Promise.race([${both}]);`),
      noted.map((one) => `void ${one};`),
    );
  }
  if (synchronous) {
    const line = fc.constantFrom(
      "sync.writeFileSync('a', 'sync');",
      "seen.push(sync.existsSync('b'));",
      "try { ['a'].forEach((path) => seen.push(String(sync.readFileSync(path)))); } catch {}",
    );
    statements.push({ weight: 4, arbitrary: line });
  }
  if (features.chance) statements.push({ weight: 8, arbitrary: fc.constantFrom(...LOOKS) });
  if (children) {
    const child = "startProgram('child.js').then(({ stdout, exitCode }) => stdout + exitCode)";
    statements.push({ weight: 3, arbitrary: fc.constant(`await note(${child});`) });
  }
  return fc.oneof(...statements);
}

const CHILD = "import fs from 'node:fs/promises'; await fs.unlink('a'); console.log('child');";

export interface RandomCase {
  /** By stage, then by process. */
  bodies: string[][][];
  recovers: boolean;
}

/** `shapes` are the numbers of processes in each stage. */
export function randomCase(
  shapes: number[][],
  length: number,
  features: Features,
): fc.Arbitrary<RandomCase> {
  const body = fc.array(statement(features), { minLength: 1, maxLength: length });
  const stage = (count: number) => fc.array(body, { minLength: count, maxLength: count });
  const bodies = fc.constantFrom(...shapes).chain((shape) => fc.tuple(...shape.map(stage)));
  return fc.record({ bodies, recovers: fc.boolean() });
}

/** Each process runs the body whose index it has as its argument. */
export function scriptText(bodies: string[][]): string {
  const branches = bodies.map((lines, index) => `if (me === '${index}') { ${lines.join('\n')} }`);
  return `const seen = []; let last = '';
    const note = (promise) =>
      promise.then(String, (error) => error.code).then((text) => seen.push((last = text)));
    ${branches.join('\n')}
    if (me === 'recover') await note(fs.readFile('a', 'utf8'));
    console.log(seen.join());`;
}

export function build({ bodies, recovers }: RandomCase): { program: Runtime; spec: RunSpec } {
  const program = scriptOf(scriptText(bodies.flat()));
  let index = 0;
  const stages = bodies.map((stage) =>
    stage.map(() => ({ file: 'main.ts', args: [`${index++}`] })),
  );
  const recover = recovers ? { file: 'main.ts', args: ['recover'] } : undefined;
  return { program, spec: { files: { a: 'start', 'child.js': CHILD }, stages, recover } };
}
