import { open, rename } from 'node:fs/promises';

export async function save(text) {
  const temporary = '.config.json.tmp';
  const file = await open(temporary, 'w');
  await file.writeFile(text);
  await file.close();
  await rename(temporary, 'config.json');
}
