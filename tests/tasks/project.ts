// A scratch folder in which the built `stepboard tasks` runs as a real process.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { init } from '../../src/agent/init.ts';
import { openBoard } from '../../src/tasks/index.ts';
import { scratch } from './scratch.ts';

export const COMMAND = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

export function project() {
  const dir = scratch();
  const path = (name) => join(dir, name);
  const read = (name) => readFileSync(path(name), 'utf8');
  const write = (name, content) => writeFileSync(path(name), content);

  /** None of the developer's own keys or addresses reach the command. */
  function start(args, env = {}) {
    const child = spawn(process.execPath, [COMMAND, 'tasks', ...args], {
      cwd: dir,
      env: { HOME: dir, ...env },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    const ended = Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]).then(
      ([[status, signal], stdout, stderr]) => ({ status, signal, stdout, stderr }),
    );
    return { child, ended };
  }
  const tasks = (...args) => start(args).ended;

  return {
    ...{ dir, path, read, write, start, tasks },
    json: async (...args) => JSON.parse((await tasks(...args, '--json')).stdout),
    board: () => JSON.parse(read('.tasks/tasks.json')),
    /** A main.js that counts its runs and then does `rest`. */
    program: (rest) =>
      write('workspace/main.js', `require('node:fs').appendFileSync('runs', 'x');\n${rest}`),
    runs: () => (existsSync(path('workspace/runs')) ? read('workspace/runs').length : 0),
  };
}

/** At revision 5: check is completed, and run is ready. */
export async function readyToRun(program = 'console.log(42);') {
  const here = project();
  await init({ store: here.path('.tasks'), workspace: here.path('workspace') });
  const board = openBoard(here.path('.tasks'));
  await board.claim('check', 'worker-a');
  await board.complete('check', 'worker-a', 'Looks right');
  here.program(program);
  return here;
}
