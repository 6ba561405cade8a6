// The work that only one process may do at a time.

import { readdir, unlink, writeFile } from 'node:fs/promises';

export async function work(name) {
  await writeFile(`job/inside/${name}`, '');
  const inside = await readdir('job/inside');
  console.log(inside.length === 1 ? 'alone' : 'not alone');
  await unlink(`job/inside/${name}`);
}
