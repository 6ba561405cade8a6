import fs from 'node:fs';
import { decode } from '../record.js';

// Runs at each start, before anything is appended.
export function recover() {
  const bytes = fs.readFileSync('wal.log');
  const { texts } = decode(bytes);
  return texts;
}
