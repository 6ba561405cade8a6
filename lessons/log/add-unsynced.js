// An append that answers before its bytes are on the disk.

import fs from 'node:fs';
import { encode } from './record.js';

function append(text) {
  const record = encode(text);
  fs.appendFileSync('wal.log', record);
  console.log(`stored ${text}`);
}

append(process.argv[2]);
