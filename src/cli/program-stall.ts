// Ends the command when the program fills the memory, or takes no step for too long, as in a runaway
// regular expression.

import { writeSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { LIMITS } from '../trace/limits.ts';
import { memoryGuard } from './memory.ts';

const MESSAGE = `stepboard: Stopped at the limit of ${LIMITS.stall / 1000} s without a step.\n`;

// A second thread watches the beats. It cannot set the exit status itself, but the inspector lets
// it interrupt the main thread, even inside a regular expression.
const WATCHER = `
  const { beats, checks, message } = require('node:worker_threads').workerData;
  for (let quiet = 0; quiet < checks; ) {
    const seen = Atomics.load(beats, 0);
    Atomics.wait(beats, 0, seen, 250);
    quiet = Atomics.load(beats, 0) === seen ? quiet + 1 : 0;
  }
  require('node:fs').writeSync(2, message);
  const session = new (require('node:inspector').Session)();
  session.connectToMainThread();
  session.post('Runtime.evaluate', { expression: 'process.reallyExit(2)' });
  setTimeout(() => process.kill(process.pid, 'SIGKILL'), 2000);
`;

/** From here on, the command ends with status 2 if the returned function is not called for 10 s. */
export function watchForStall(): () => void {
  const beats = new Int32Array(new SharedArrayBuffer(4));
  const checkMemory = memoryGuard((message) => {
    writeSync(2, `stepboard: ${message}\n`);
    process.exit(2);
  });
  function beat(): void {
    Atomics.add(beats, 0, 1);
    checkMemory();
  }
  const workerData = { beats, checks: LIMITS.stall / 250, message: MESSAGE };
  // Unless the thread has streams of its own, Node sets up this one's and pipes into them.
  new Worker(WATCHER, { eval: true, workerData, execArgv: [], stdout: true, stderr: true }).unref();
  // Waiting, as for a slow reader of the output, is no stall.
  setInterval(beat, 1000).unref();
  return beat;
}
