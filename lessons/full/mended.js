// The same save, with a write that goes on until all is written.

import { open, rename, unlink } from 'node:fs/promises';
import { NOTES } from './notes.js';

async function save(text) {
  const temporary = `notes.txt.${process.pid}`;
  const file = await open(temporary, 'w');
  try {
    await file.writeFile(text);
    await file.sync();
    await rename(temporary, 'notes.txt');
  } catch (error) {
    await unlink(temporary);
    throw error;
  } finally {
    await file.close();
  }
}

await save(NOTES);
console.log('saved');
