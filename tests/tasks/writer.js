// A process that uses the built library, and prints each change once it has been acknowledged.

import { writeSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { openBoard } from 'stepboard/tasks';

const [job, dir, owner] = process.argv.slice(2);
const board = openBoard(dir);
const say = (line) => writeSync(1, `${line}\n`);

async function tryClaim(id) {
  try {
    await board.claim(id, owner);
    say(id);
  } catch (error) {
    if (error.code !== 'not_pending') throw error;
  }
}

const jobs = {
  /** Once its input ends, asks for every task: one by one, or all at once. */
  async race() {
    const ids = await board.ready();
    say('started');
    if ((await text(process.stdin)) === 'together') await Promise.all(ids.map(tryClaim));
    else for (const id of ids) await tryClaim(id);
  },

  /** Takes each task through its three states, from wherever the last process got to. */
  async advance() {
    say('started');
    for (let { revision } = await board.read(); revision < 60; revision++) {
      const id = `t${Math.floor(revision / 3)}`;
      if (revision % 3 === 0) await board.create({ id, subject: id });
      if (revision % 3 === 1) await board.claim(id, owner);
      if (revision % 3 === 2) await board.complete(id, owner, 'done');
      say(revision + 1);
    }
    await text(process.stdin);
  },
};

await jobs[job]();
