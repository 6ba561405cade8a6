// Packages and ordinary Node code, from a real folder.

import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { explore } from '../../src/explore/explore.ts';
import { markdownOf } from '../../src/javascript/notices.ts';
import { createBuilder, runtimeOfFiles, seenFrom } from '../../src/javascript/from-disk.ts';
import { runtimeOfSources } from '../../src/javascript/from-sources.ts';
import { nodeHost } from '../../src/javascript/host/node-host.ts';
import { nodeRuntime } from '../../src/javascript/node-runtime.ts';
import { isPrecompiled, lazyRuntime } from '../../src/languages/of-lesson.ts';
import { record } from '../../src/machine/record.ts';
import { run } from '../../src/machine/run.ts';
import type { Runtime } from '../../src/machine/runtime.ts';
import { routeOf } from '../../src/replay/route.ts';
import { LIMITS } from '../../src/trace/limits.ts';
import { outcomeOf } from '../../src/trace/outcome-of.ts';
import { inFolder, load, printedByNode, traced, type Files } from './harness.ts';

const specOf = (files: Files) => ({ stages: [[{ file: Object.keys(files)[0] }]] });

async function printed(runtime: Runtime, files: Files) {
  const trace = await run(runtime, specOf(files));
  return { ...trace, end: trace.processes[0].end, text: outcomeOf(trace).output[0] };
}

/** As the command line runs it. The folder is gone by then, so nothing is found late. */
const fromDisk = (files: Files) =>
  printed(
    inFolder(files, (folder) => runtimeOfFiles(folder, [Object.keys(files)[0]])),
    files,
  );

function built(files: Files) {
  return inFolder(files, (folder) => {
    const entry = join(folder, Object.keys(files)[0]);
    const builder = createBuilder(entry);
    const read = (path: string) => files[path.slice(folder.length + 1)];
    const program = seenFrom(folder, builder.compile([entry], read));
    return {
      folder,
      program,
      sources: builder.packageSources(program),
      licenses: markdownOf(builder.licenses()),
    };
  });
}

const manifest = (fields: object) => JSON.stringify({ version: '1.0.0', ...fields });

const RESOLVED: Files = {
  'main.cjs': `console.log(require('dual'), require('dual/parts/a'), require('old'), require('#own'));
    try { require('dual/hidden.js'); } catch (error) { console.log(error.code); }
    import('dual').then((it) => console.log(it.default));`,
  'package.json': JSON.stringify({ imports: { '#own': './own.js' } }),
  'own.js': 'module.exports = require("shared")',
  'node_modules/dual/package.json': manifest({
    name: 'dual',
    license: 'MIT',
    exports: {
      '.': { browser: './hidden.js', node: { import: './esm.mjs', require: './cjs.js' } },
      './parts/*': './lib/*.js',
    },
    imports: { '#path': 'path' },
  }),
  'node_modules/dual/LICENSE': 'The notice of dual.',
  'node_modules/dual/esm.mjs': 'import { sep } from "#path"; export default "imported" + sep',
  'node_modules/dual/cjs.js': 'module.exports = "required"',
  'node_modules/dual/lib/a.js': 'module.exports = require("../package.json").name',
  'node_modules/dual/hidden.js': '',
  'node_modules/old/package.json': manifest({ main: 'lib' }),
  'node_modules/old/lib/index.js': `module.exports = require('shared');
    try { require('optional'); } catch (error) { module.exports += error.code; }
    if (false) require('./broken');`,
  'node_modules/old/lib/broken.js': '(',
  'node_modules/old/node_modules/shared/package.json': manifest({ version: '2.0.0' }),
  'node_modules/old/node_modules/shared/index.js': 'module.exports = "inner"',
  'node_modules/shared/package.json': manifest({}),
  'node_modules/shared/index.js': 'module.exports = "outer"',
};

describe('exports, imports, conditions and nested copies', () => {
  const expected = printedByNode(RESOLVED);

  test('on the command line', async () => {
    expect((await fromDisk(RESOLVED)).text).toBe(expected);
  });

  test('in a built lesson, which holds no real path and has the notices', async () => {
    const { folder, program, sources, licenses } = built(RESOLVED);
    expect((await printed(nodeRuntime(program), RESOLVED)).text).toBe(expected);
    expect(JSON.stringify([program, sources, licenses])).not.toContain(folder);
    expect(licenses).toContain('## dual 1.0.0 (MIT)\n\nThe notice of dual.');
  });

  test('in the sandbox, where an edit may load the same packages and no other', async () => {
    const own = {
      'main.cjs': RESOLVED['main.cjs'].replace(/try.*/, ''),
      'own.js': RESOLVED['own.js'],
    };
    const sources = { ...own, ...built(RESOLVED).sources };
    const edited = (more: Files) =>
      printed(runtimeOfSources({ ...sources, ...more }, nodeHost), RESOLVED);
    expect((await edited({})).text).toBe(expected.replace(/ERR_PACKAGE.*\n/, ''));
    expect((await edited({ 'own.js': 'export { default } from "old"' })).text).toContain('inner');
    expect((await edited({ 'own.js': '\nrequire("other")' })).end).toMatchObject({
      error: { file: 'own.js', line: 2, message: expect.stringContaining('came with its lesson') },
    });
  });
});

test.each<[string, Files]>([
  ['require', { 'main.js': 'console.log(require("path").sep)', 'package.json': '{}' }],
  [
    'an await in a function',
    {
      'main.js': '(async () => {\nawait (0);\nconsole.log(require("path").sep) })()',
      'package.json': '{}',
    },
  ],
  ['only a top-level await', { 'main.js': 'await (0);\nconsole.log("/")', 'package.json': '{}' }],
  [
    'import',
    {
      'main.js': 'import { sep } from "path"; console.log(sep)',
      'package.json': '{"type":"commonjs"}',
    },
  ],
  [
    '.cts',
    { 'main.cts': 'import path = require("path"); const sep: string = path.sep; console.log(sep)' },
  ],
  ['.mts', { 'main.mts': 'import { sep } from "path"; console.log(sep as string)' }],
  [
    'require in .ts',
    { 'main.ts': 'console.log(require("path").sep as string)', 'package.json': '{}' },
  ],
])('a file with %s runs', async (_, files) => {
  expect((await fromDisk(files)).text).toBe('/\n');
});

test('a computed name is found on the command line', async () => {
  const folder = join(import.meta.dirname, 'computed');
  const files = { 'main.cjs': '' };
  expect((await printed(runtimeOfFiles(folder, ['main.cjs']), files)).text).toBe('1 1 function\n');
});

test('require reads JSON that is on the simulated disk', async () => {
  const { printed } = await traced({
    'main.cjs': 'require("fs").writeFileSync("a.json", "[1]"); console.log(require("./a.json"))',
  });
  expect(printed).toBe('[ 1 ]\n');
});

describe("a package's code", () => {
  const busy = (turns: number): Files => ({
    'main.cjs': `const { spin } = require('busy');
spin(${turns}, function told(total) {
  console.log(total);
});`,
    'node_modules/busy/package.json': manifest({ name: 'busy' }),
    'node_modules/busy/index.js': `exports.spin = function spin(turns, tell) {
      let total = 0;
      while (total < turns) total++;
      require('fs').writeFileSync('total.txt', String(total));
      tell(total);
    }`,
  });

  test('takes no steps, but its disk calls are moves', async () => {
    const { text, steps, moves } = await fromDisk(busy(LIMITS.steps));
    expect(text).toBe(`${LIMITS.steps}\n`);
    expect([...steps.site].map((site) => steps.sites[site].line)).toEqual([1, 2, 3]);
    expect(steps.frames.caller[steps.frame[2]]).toBe(steps.frame[1]);
    expect(moves.flatMap(({ changed }) => changed)).toContain('total.txt');
  });

  test.each([2, LIMITS.steps])(
    'is stepped over in a lesson, and can be its focus (%i turns)',
    async (turns) => {
      const files = busy(turns);
      const { trace, page } = await record(nodeRuntime(built(files).program), specOf(files), [
        'spin',
      ]);
      const { functions, sites, site } = trace.steps;
      const functionsOn = (focus?: string) =>
        [...routeOf(trace, focus).stops.slice(0, -1)].map(
          (step) => functions[sites[site[step]].fn],
        );
      expect(outcomeOf(trace).output).toEqual([`${turns}\n`]);
      expect(functionsOn().map(({ file }) => file)).toEqual(['main.cjs', 'main.cjs']);
      expect(functionsOn('spin')[0]).toMatchObject({
        file: 'node_modules/busy/index.js',
        package: 'busy 1.0.0',
      });
      expect(page.to).toBeGreaterThan(0);
    },
  );

  test('cannot catch the death of its process', async () => {
    const files = {
      'main.cjs': 'require("stubborn")',
      'node_modules/stubborn/index.js':
        'for (;;) try { require("fs").mkdirSync("a"); break } catch {}',
    };
    const runtime = inFolder(files, (folder) => runtimeOfFiles(folder, ['main.cjs']));
    const { processes } = await run(runtime, { ...specOf(files), plan: '0.mkdir=kill' });
    expect(processes[0].end.kind).toBe('killed');
  });

  test('is refused a native add-on by name, and can catch that', async () => {
    const files = {
      'main.cjs':
        'try { require("native") } catch (error) { console.log(error.code) }\nrequire("native")',
      'node_modules/native/index.js': '\nrequire("./fast.node")',
      'node_modules/native/fast.node': '',
    };
    const { text, end } = await fromDisk(files);
    expect(text).toBe('ERR_DLOPEN_FAILED\n');
    expect(end).toMatchObject({
      error: {
        file: 'node_modules/native/index.js',
        line: 2,
        message: expect.stringContaining('fast.node'),
      },
    });
  });
});

test.each([
  ['require("net").connect(1)', 'net.connect'],
  ['new (require("worker_threads").Worker)("a")', 'worker_threads.Worker'],
  ['require("dns").promises.lookup("a")', 'dns.promises.lookup'],
  ['require("crypto").createHash("whirlpool")', 'The hash whirlpool'],
  ['fetch("a")', 'fetch'],
  ['(function () { arguments.callee })()', 'arguments.callee'],
])('%s is refused by name, with its line', async (code, name) => {
  const { end } = await traced({ 'main.cjs': `0;\ntry { ${code} } catch {}` });
  const message = `${name} is not available on the simulated machine.`;
  expect(end).toMatchObject({ error: { code: 'refused', file: 'main.cjs', line: 2, message } });
});

test.each([
  'Function("return process")()',
  'new Function("return this")().process',
  '(function () { return this })().process',
  '(() => {}).constructor("return globalThis.process")()',
  'await (async () => {}).constructor("return process")()',
  '(function* () {}).constructor("yield process")().next().value',
  'Object.getPrototypeOf((async () => {}).constructor)("return process")()',
  'Buffer.constructor("return process")()',
  '(await Function("return import(`node:process`)")()).default',
])('%s is the simulated process', async (code) => {
  const { text } = await fromDisk({
    'main.cjs': `(async () => console.log((${code}) === process))()`,
  });
  expect(text).toBe('true\n');
  expect(test.constructor).toBe(Function);
});

test('what one process patches, another does not see', async () => {
  const { program } = load({
    'main.cjs': `const owners = [require('fs'), process, globalThis, require('util'), require('stream'),
      require('events').prototype, require('os'), require('assert'), require('path'), console, AbortSignal];
      console.log(owners.filter((owner) => owner.patched).length);
      for (const owner of owners) owner.patched = true;`,
  });
  const stage = [{ file: 'main.cjs' }];
  expect(outcomeOf(await run(program, { stages: [stage, stage] })).output).toEqual(['0\n', '0\n']);
});

test('what a process changes in Buffer lasts for it, and for no other', async () => {
  const { program } = load(`import fs from 'node:fs/promises';
    const me = process.argv[2];
    console.log(Buffer.owner, Buffer.from('').owner, Buffer.byteLength.name);
    Buffer.owner = Buffer.prototype.owner = me;
    Buffer.byteLength = Buffer.byteLength.bind(Buffer);
    await fs.writeFile(me, '');
    console.log(Buffer.owner, (await fs.readFile(me)).owner);`);
  const stages = [['a', 'b'].map((me) => ({ file: 'main.ts', args: [me] }))];
  const { output } = outcomeOf(await run(program, { stages, plan: '0.open 1.open 0.write' }));
  expect(output).toEqual(['a', 'b'].map((me) => `undefined undefined byteLength\n${me} ${me}\n`));
  expect([Buffer.owner, Buffer.byteLength.name]).toEqual([undefined, 'byteLength']);
});

test.each([
  ['new Function("a", "return a * 7")(6)', false],
  ['await (async () => {}).constructor("return 42")()', false],
  ['Function.prototype.call.call(() => 42), [].constructor.name, [] instanceof Function', true],
  ['((Make) => Make("return 1")())(Function)', false],
  ['globalThis["Function"]("return 1")()', false],
  ['(({ Function: Make }) => Make("return 1")())(globalThis)', false],
  ['Function.prototype.constructor("return 1")()', false],
  ['(() => { function f() {} const Make = f.constructor; return Make("return 1")() })()', false],
  ['(() => { const f = () => {}, { constructor: C } = f; return C("return 1")() })()', false],
  ['await new (Object.getPrototypeOf(async () => {}).constructor)("return 1")()', false],
  ['((callback) => callback.constructor("return 1")())(() => {})', false],
  ['"a.Function(), (b).constructor()", /.Function/ /* new Function() */', true],
  ['((Function) => Function(1))(String), { Function: 1 }', true],
  ['typeof Function, (() => {}).constructor === Function, (() => {}).constructor.name', true],
  ['new (new Map().constructor)().size', true],
])('a lesson with %s is run where that works', async (code, isForWorker) => {
  const files = { 'main.mjs': `console.log(${code})` };
  const { program } = built(files);
  expect(isPrecompiled(program)).toBe(isForWorker);
  expect((await printed(await lazyRuntime(program)(), files)).text).toBe(printedByNode(files));
});

test('such a lesson numbers its steps in the build as in the sandbox', async () => {
  const own = { 'main.cjs': 'require("one"); require("./a.cjs")', 'a.cjs': 'Function("")()' };
  const { program, sources } = built({ ...own, 'node_modules/one/index.js': 'exports.a = 1' });
  const inSandbox = runtimeOfSources({ ...own, ...sources }, nodeHost);
  expect((await lazyRuntime(program)()).tables()).toEqual(inSandbox.tables());
});

test('each call of a rule has the whole limit on steps, and no more', async () => {
  const { program } = load('export default (turns) => { while (turns--); }');
  const rule = await program.importDefault('main.ts');
  for (let call = 0; call < 2; call++) rule(LIMITS.steps * 0.6);
  expect(() => rule(LIMITS.steps)).toThrow('Stopped at the limit');
});

test("a stack has the source's own lines", async () => {
  const { printed } = await traced(`interface A {
    }
    function inner() { console.log(new RangeError('made').stack); null!.a; }
    try {
      inner();
    } catch (error) { console.log(error.stack); }`);
  const frames = '\n    at inner (/work/main.ts:3)\n    at /work/main.ts:5\n';
  expect(printed).toBe(
    `RangeError: made${frames}TypeError: Cannot read properties of null (reading 'a')${frames}`,
  );
});

test('a stack is the same in a run and in a search', async () => {
  const { program, spec } = load(`import fs from 'node:fs';
    await fs.promises.mkdir('a');
    try { fs.mkdirSync('a'); } catch (error) { console.log(error); }`);
  const { output } = outcomeOf(await run(program, spec));
  const { outcomes } = await explore(program, spec, { faults: [], seconds: 100 });
  expect(output[0]).toContain('at /work/main.ts:3');
  expect(outcomes.map((one) => one.output)).toEqual([output]);
});

test('a program holds only the built-in code that it asks for', () => {
  const pathsOf = (source: string) => Object.keys(load(source).compiled).slice(1);
  expect(pathsOf('import "node:fs"; import "node:path"')).toEqual([]);
  expect(pathsOf('import "node:crypto"')).not.toContain('node:internal/hash');
});
