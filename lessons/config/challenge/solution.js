import { open, rename } from 'node:fs/promises';

export async function save(text) {
  const temporary = `.config.json.${process.pid}.tmp`;
  const file = await open(temporary, 'w');
  await file.writeFile(text);
  await file.sync();
  await file.close();
  await rename(temporary, 'config.json');
}
