// Programs that use what the machine offers besides the language: its event loop and its globals.

import { spawnSync } from 'node:child_process';
import { inFolder } from '../compile/harness.ts';

const BODIES = {
  'ticks, microtasks and timers': `
    const turn = (name) => () => {
      Promise.resolve().then(() => log(name, 'promise'));
      process.nextTick(() => { log(name, 'tick'); process.nextTick(log, name, 'inner tick'); });
      queueMicrotask(() => { log(name, 'microtask'); process.nextTick(log, name, 'late tick'); });
    };
    turn('main')();
    setTimeout(() => { turn('timer')(); setTimeout(turn('zero'), 0); setImmediate(turn('immediate')); }, 5);
    setTimeout(turn('last'), 150);`,
  'intervals and clearing': `
    let count = 0;
    const interval = setInterval((word) => { log(word, ++count); if (count === 3) clearInterval(interval); }, 2, 'tick');
    clearTimeout(Number(setTimeout(log, 1, 'never')));
    clearImmediate(setImmediate(log, 'never'));
    clearTimeout(undefined);
    log(setTimeout(log, 5000, 'never').unref().hasRef());`,
  'many timers, some of them cleared': `
    const fired = [];
    const timers = Array.from({ length: 300 }, (_, i) => setTimeout(() => fired.push(i), 1 + ((i * i) % 3) * 200));
    for (let i = 0; i < 300; i += 1 + (i % 7)) clearTimeout(timers[(i * 37) % 300]);
    process.on('exit', () => log(fired.join()));`,
  'timers as promises': `
    import { setTimeout as sleep, setInterval as every } from 'node:timers/promises';
    const start = Date.now();
    log(await Promise.race([sleep(200, 'slow'), sleep(20, 'quick')]), Date.now() - start >= 19);
    let count = 0;
    for await (const word of every(1, 'again')) if (log(word), ++count === 2) break;`,
  'a throw in a timer': `setTimeout(() => { throw new Error('late'); }); setTimeout(log, 100, 'never');`,
  'a throw in a microtask': `queueMicrotask(() => { throw 1; }); queueMicrotask(() => log('never'));`,
  'an unhandled rejection': `Promise.reject(new Error('no')); setTimeout(log, 1, 'never'); log('first');`,
  'a rejection handled in a tick': `const no = Promise.reject(1); process.nextTick(() => no.catch(log));`,
  'a thrown value with no text': `throw Object.create(null);`,
  'an await that never settles': `log('before'); await new Promise(() => {}); log('never');`,
  'a promise that nobody awaits': `new Promise(() => {}).then(log); log('done');`,
  'exit inside try': `try { process.exit(3); } catch { log('never'); } finally { log('never'); }`,
  'an exit code': `process.exitCode = 258; process.on('exit', (code) => log('exit', code));`,
  listeners: `
    process.on('uncaughtException', (error) => log('uncaught', error.message));
    process.on('unhandledRejection', (reason) => log('unhandled', reason));
    process.once('beforeExit', () => setTimeout(log, 1, 'more'));
    process.on('exit', (code) => { log('exit', code); setTimeout(log, 1, 'never'); });
    Promise.reject(2);
    setTimeout(() => { throw new Error('one'); }, 1);`,
  console: `
    log('%s has %d %o', 'it', 2, [1], -0, 1n, Symbol('s'), null, undefined);
    log({ a: { b: { c: { d: 1 } } } }, new Map([[1, new Set('ab')]]), Buffer.from('hi'), class A {});
    console.group('group'); log('a\\nb'); console.groupEnd();
    console.count(); console.count(); console.error('not on stdout'); log();
    process.stdout.write('no newline'); process.stdout.write(Buffer.from('é\\n'));`,
  paths: `
    import path from 'node:path';
    log(path.join('a', '../b', './c/'), path.dirname('/a/b'), path.extname('a.tar.gz'), path.basename('a/b.ts', '.ts'));
    log(path.relative('a/b', 'a/c'), path.resolve('a') === process.cwd() + '/a', path.parse('/a/b.c'));`,
  'random values and dates': `
    import { randomBytes, randomInt, randomUUID } from 'node:crypto';
    log(randomBytes(5).length, randomInt(7, 8), /^[\\da-f]{8}-[\\da-f]{4}-4/.test(randomUUID()));
    log(Math.random() !== Math.random(), Math.max(1, 2), String(Math), Math.PI);
    class Day extends Date {}
    log(new Date(0), new Day() instanceof Date, typeof Date(), Date.UTC(2000, 1), new Date().constructor.name);
    log(new Date().constructor === Date, structuredClone(new Date()) instanceof Date, new Date() instanceof Day);
    log(Date, new Day(0), { at: new Date(1) }, JSON.stringify(new Date(2)), Date.parse('1970-01-02'));`,
  'globals of its own': `
    globalThis.mine = 1;
    log(mine, typeof other, global === globalThis, globalThis.Array === Array, typeof window);
    log(structuredClone({ a: [1] }), new URL('b?c=1', 'http://a/').searchParams.get('c'));
    log(new TextDecoder().decode(new TextEncoder().encode('任务')));`,
  'asking for a process': `
    log(process.kill(process.pid, 0));
    try { process.kill(2 ** 30, 0); } catch (error) { log(error.code, error.syscall, error.message); }`,
  'files three ways': `
    import fs from 'node:fs';
    fs.writeFileSync('a', 'one');
    await fs.promises.appendFile('a', ' two');
    fs.readFile('a', 'utf8', (error, text) => { log(error, text); throw new Error('in a callback'); });`,
  'a throw in a callback of fs': `
    import fs from 'node:fs';
    process.on('uncaughtException', (error) => log('uncaught', error.message));
    process.on('unhandledRejection', (error) => log('unhandled', error.message));
    fs.readFile('missing', (error) => { throw error; });`,
  'a file beside the module': `
    import fs from 'node:fs/promises';
    await fs.writeFile(new URL('./data.json', import.meta.url), '{}');
    const file = await fs.open('data.json');
    log(await file.read(Buffer.alloc(2)), import.meta.dirname === process.cwd());
    await file.close();`,
  'built-in modules as values': `
    import * as os from 'node:os';
    import path from 'node:path';
    for (const value of [os, path, console, performance, crypto]) log(await value === value);
    log(process.browser, process.send, process.stdout.isTTY, path.posix === path);`,
};

export const RUNTIME_PROGRAMS = Object.entries(BODIES).map(([name, body]) => [
  name,
  `const { log } = console; ${body}`,
]);

export function underNode(source: string): { output: string[]; exitCode: number | null } {
  const { stdout, status } = inFolder({ 'main.js': source }, (cwd) =>
    spawnSync(process.execPath, ['main.js'], { cwd, encoding: 'utf8', env: {} }),
  );
  return { output: [stdout], exitCode: status };
}
