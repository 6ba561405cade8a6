// A log of JSON lines that starts a new file after every ten.
import fs from 'node:fs';

const folder = fs.openSync('.');
for (let line = 0; line < 40; line++) {
  fs.appendFileSync('current.log', `${JSON.stringify({ line })}\n`, { flush: true });
  if (line % 10 === 9) fs.renameSync('current.log', `${line}.log`);
  fs.fsyncSync(folder);
}
