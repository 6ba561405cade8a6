// Expected: one outcome, with n at 10.
import fs from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';

for (let round = 0; round < 5; round++) {
  while (
    !(await fs.mkdir('lock').then(
      () => true,
      () => false,
    ))
  )
    await sleep(10);
  const n = Number(await fs.readFile('n', 'utf8').catch(() => 0));
  await fs.writeFile('n', `${n + 1}`);
  await fs.rmdir('lock');
}
