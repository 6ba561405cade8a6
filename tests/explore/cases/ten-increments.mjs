// Expected: the first lost update is reported at once.
import fs from 'node:fs/promises';

for (let n = 0; n < 10; n++) {
  await fs.writeFile('count', String(Number(await fs.readFile('count', 'utf8')) + 1));
}
