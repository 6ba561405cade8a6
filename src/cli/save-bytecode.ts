// A step of the build: runs a command, and then saves the bytecode of all that it used.

import { writeFileSync } from 'node:fs';
import { chunks, load } from './chunks.ts';

load('./commands.js');
process.on('exit', () => {
  for (const { script, bytecode } of chunks.values()) {
    writeFileSync(bytecode, script.createCachedData());
  }
});
