import fs from 'node:fs';

export function save(bytes) {
  const fd = fs.openSync('notes.tmp', 'w');
  try {
    fs.writeSync(fd, bytes);
    fs.fsyncSync(fd);
  } finally {
    fs.closeSync(fd);
  }
  fs.renameSync('notes.tmp', 'notes.txt');
}
