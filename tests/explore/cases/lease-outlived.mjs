// Expected: in one outcome a process prints "two inside".
import fs from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';

const tried = (promise) =>
  promise.then(
    () => true,
    () => false,
  );
while (!(await tried(fs.mkdir('lease')))) {
  const taken = await fs.stat('lease').catch(() => undefined);
  if (taken && Date.now() - taken.mtimeMs > 5000) await tried(fs.rmdir('lease'));
  else await sleep(100);
}
if (await tried(fs.mkdir('inside'))) await fs.rmdir('inside');
else console.log('two inside');
await tried(fs.rmdir('lease'));
