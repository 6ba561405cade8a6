// The machine in a browser's worker, against plain Node.

import { join } from 'node:path';
import { build } from 'vite';
import { programText } from '../../src/javascript/program-text.ts';
import { compileProgram } from '../../src/javascript/compile/program.ts';
import config from '../../vite.config.ts';
import { together } from '../machine/programs.ts';
import { RUNTIME_PROGRAMS, underNode } from '../machine/runtime-programs.ts';
import { ROOT, writeFiles } from '../site/command.ts';
import { expect, test } from './fixtures.ts';

/** A rejection must be blamed on its own process, though the other one moves next. */
const BLAME = `
  import { readdir } from 'node:fs/promises';
  process.on('unhandledRejection', (reason) => console.log(reason));
  for (let turn = 0; turn < 50; turn++) {
    await readdir('.');
    Promise.reject(process.argv[2]);
  }`;

for (const name of ['Chromium', 'another browser']) {
  test(`programs come out as they do under Node, in the way of ${name}`, async ({
    cwd,
    page,
    serve,
  }) => {
    const entry = join(ROOT, 'tests/machine/worker.ts');
    await build({
      configFile: false,
      logLevel: 'error',
      plugins: config.plugins,
      resolve: config.resolve,
      define: config.define,
      build: { outDir: cwd, lib: { entry, formats: ['es'], fileName: () => 'worker.js' } },
    });
    writeFiles(cwd, { 'index.html': '<!doctype html>' });
    await page.goto(await serve(cwd));
    const worker = await page.evaluateHandle(
      (name) => new Worker('worker.js', { type: 'module', name }),
      name,
    );

    let count = 0;
    function inWorker(source: string, processes: number) {
      const url = `./${++count}.js`;
      writeFiles(cwd, { [url]: programText(compileProgram(['main.ts'], () => source)) });
      return worker.evaluate(
        (worker, job) =>
          new Promise((resolve, reject) => {
            worker.onmessage = ({ data }) => resolve(data);
            worker.onerror = ({ message }) => reject(new Error(message));
            worker.postMessage(job);
          }),
        { url, spec: { stages: together(processes) } },
      );
    }

    for (const [title, source] of RUNTIME_PROGRAMS) {
      expect.soft(await inWorker(source, 1), title).toEqual(underNode(source));
    }
    expect(await inWorker(BLAME, 2)).toEqual({
      output: ['0\n'.repeat(50), '1\n'.repeat(50)],
      exitCode: 0,
    });
  });
}
