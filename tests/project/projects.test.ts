// Projects give on the simulated machine what they give under plain Node.

import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { explore } from '../../src/explore/explore.ts';
import { NATIVE_EXPORTS } from '../../src/javascript/compile/native-exports.ts';
import { record } from '../../src/machine/record.ts';
import { copying } from '../../src/project/copying.ts';
import { run } from '../../src/machine/run.ts';
import { cursorBeforeMove, markedStep, routeOf, siteOf } from '../../src/replay/route.ts';
import { loadedIn, plainlyIn, projectWith, testProjects, tracedIn } from './projects.ts';

testProjects(new URL('projects.txt', import.meta.url));

test.each([
  ["import { fsync } from 'node:fs/promises';", 'node:fs/promises does not export fsync'],
  ["export { sha256 } from 'node:crypto';", 'node:crypto does not export sha256'],
  ["import { made } from './b.cjs';", './b.cjs does not export made. It is CommonJS'],
])('%s does not start, as in Node', async (line, words) => {
  const cwd = projectWith({ 'a.mjs': `\n${line}`, 'b.cjs': "exports['ma' + 'de'] = 1;" });
  expect(plainlyIn(cwd, { files: ['a.mjs'] }).stderr).toContain('SyntaxError');
  await expect(tracedIn(cwd, { files: ['a.mjs'] })).rejects.toThrow(`a.mjs:2: ${words}`);
});

test.runIf(process.version.startsWith('v20.'))("every name of Node's can be imported", async () => {
  for (const [name, names] of Object.entries(NATIVE_EXPORTS)) {
    const real = Object.keys(await vi.importActual(`node:${name}`));
    const isPublic = (one) =>
      !/^(_|default$|emit$|send$|connected$|channel$|disconnect$)/.test(one);
    expect(real.filter(isPublic).filter((one) => !names.includes(one))).toEqual([]);
  }
});

test('TypeScript runs as under tsx: with paths, and with the names of CommonJS', async () => {
  const cwd = projectWith({
    'package.json': '{}',
    'base.json': '{ "compilerOptions": { "baseUrl": "src", "paths": { "@lib/*": ["lib/*"] } } }',
    'tsconfig.json': '\uFEFF{ "extends": "./base.json", /* a comment */ }',
    'src/main.ts': `import { a } from '@lib/a.js';
      import { b } from 'b';
      import data, { e } from './data.json';
      import * as all from './data.json';
      import c, { made } from './c.cjs';
      console.log(a, b, c, made, e, data.e + all.e, __dirname, require.main === module);`,
    'src/data.json': '{ "e": 5 }',
    'src/lib/a.ts': 'export const a: number = 1;',
    'src/b/index.ts': 'export const b = 2;',
    'src/c.cjs': 'Object.assign(exports, { __esModule: true, default: 3, made: 4 });',
  });
  expect((await tracedIn(cwd, { files: ['src/main.ts'] })).output).toEqual([
    '1 2 3 4 5 10 /work/src true\n',
  ]);
});

test('source that is not UTF-8 is refused for that', async () => {
  const cwd = projectWith({ 'a.js': Buffer.from('console.log("\xd6\xd0")', 'latin1') });
  await expect(tracedIn(cwd, { files: ['a.js'] })).rejects.toThrow('a.js is not UTF-8 text');
});

test("neither the host's environment nor its time zone comes in", async () => {
  vi.stubEnv('TZ', 'Asia/Tokyo');
  const cwd = projectWith({ 'a.js': 'console.log(process.env, new Date(0).getHours())' });
  const { output } = await tracedIn(cwd, { files: ['a.js'] }).finally(vi.unstubAllEnvs);
  expect(output).toEqual(['{} 0\n']);
});

test('two programs race over a file of the project, which one of them knows by a link', async () => {
  const cwd = projectWith({
    'writer.js': "require('fs').writeFileSync('data.txt', 'new');",
    'reader.js': "console.log(require('fs').readFileSync('link', 'utf8'));",
    'rule.mjs': "export default ({ files }) => files['data.txt'] ? undefined : 'lost';",
    'data.txt': 'old',
    link: '-> data.txt',
  });
  const { runtime, spec, rule } = await loadedIn(cwd, {
    files: ['writer.js', 'reader.js'],
    rule: 'rule.mjs',
  });
  const { outcomes } = await explore(runtime, spec, {});
  expect(outcomes.map(({ output }) => output[1]).sort()).toEqual(['\n', 'new\n', 'old\n']);

  // The rule reads the file also where the run left it as it was.
  const judged = await explore(
    runtime,
    { ...spec, stages: [[spec.stages[0][0]]] },
    { rule, faults: ['kill'] },
  );
  const complaints = judged.outcomes.map(({ plan, complaint }) => [plan, complaint]);
  expect(complaints.filter(([, complaint]) => complaint)).toEqual([['0.write=kill', 'lost']]);
});

test('a call belongs to the line that made or awaits it', async () => {
  const cwd = projectWith({
    'node_modules/write-file-atomic': '-> $ROOT/node_modules/write-file-atomic',
    'main.cjs': `const [fs, save] = [require('fs'), require('write-file-atomic')];
      async function main() {
        await save('a', 'text');
      }
      main().then(() => {});
      fs.promises.writeFile('b', 'text', { flush: true });
      fs.createWriteStream('c').end('text');
      module.exports = main;`,
  });
  const { runtime, spec } = await loadedIn(cwd, { files: ['main.cjs'], processes: 2 });
  const trace = await run(runtime, spec);
  const [route, inMain] = [routeOf(trace), routeOf(trace, 'main')];
  const blamed = trace.moves.flatMap(({ path, process }, index) => {
    const step = markedStep(path?.[0] === 'a' ? inMain : route, cursorBeforeMove(route, index));
    return path ? `${process} ${path[0]} ${siteOf(trace, step).line}` : [];
  });
  expect([...new Set(blamed)].sort()).toEqual(
    [0, 1].flatMap((one) => [`${one} a 3`, `${one} b 6`, `${one} c 7`]),
  );
});

test("a figure has the files that its run uses from the start, and its rule the command's outcome", async () => {
  const cwd = projectWith({
    'package.json': '{}',
    'app/main.js': `const fs = require('fs'); fs.writeFileSync('out', fs.readFileSync('../in'));`,
    'app/rule.mjs': "export default ({ files }) => JSON.stringify([files, files['../in']]);",
    'app/out': 'old',
    in: 'new',
    unused: '',
  });
  const { runtime, spec, project, rule } = await loadedIn(join(cwd, 'app'), {
    files: ['main.js'],
    rule: 'rule.mjs',
  });
  const live = { ...spec, project: copying(project, () => {}) };
  const first = await record(runtime, live, [], rule);
  for (const { trace, page, complaint } of [
    first,
    await record(runtime, JSON.parse(JSON.stringify(live)), [], rule),
  ]) {
    expect(page.disk.values[0].map(({ path, text }) => `${path} ${text}`)).toEqual([
      'app ',
      'app/out old',
      'in new',
    ]);
    expect(trace.files).toEqual({ 'app/out': 'new', in: 'new' });
    expect(complaint).toBe('[{"out":"new"},"new"]');
  }
});
