// A worker takes a job by moving its file, and leaves the answer in another folder.
import fs from 'node:fs/promises';

for (const job of await fs.readdir('new')) {
  const isMine = await fs.rename(`new/${job}`, `taken/${job}`).then(
    () => true,
    () => false,
  );
  if (!isMine) continue;
  await fs.writeFile(`done/${job}`, (await fs.readFile(`taken/${job}`, 'utf8')).toUpperCase());
  await fs.unlink(`taken/${job}`);
}
