// Each blob is durable before the index names it.
import fs from 'node:fs/promises';

await fs.mkdir('blobs');
const [top, blobs] = [await fs.open('.'), await fs.open('blobs')];
const names = [];
for (const name of 'abcdef') {
  await fs.writeFile(`blobs/${name}`, name.repeat(20_000), { flush: true });
  await blobs.sync();
  await top.sync();
  await fs.writeFile('index.tmp', JSON.stringify((names.push(name), names)), { flush: true });
  await fs.rename('index.tmp', 'index');
}
