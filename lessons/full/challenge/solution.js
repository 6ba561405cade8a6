import fs from 'node:fs';

export function save(bytes) {
  const fd = fs.openSync('notes.tmp', 'w');
  try {
    let written = 0;
    while (written < bytes.length) {
      written += fs.writeSync(fd, bytes, written);
    }
    fs.fsyncSync(fd);
  } finally {
    fs.closeSync(fd);
  }
  fs.renameSync('notes.tmp', 'notes.txt');
}
