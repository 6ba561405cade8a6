// Expected: in one outcome process 1 prints "held by a dead process": process 0 released and ended after 1 read its id.
import fs from 'node:fs/promises';

if (process.argv[2] === '0') {
  await fs.symlink(String(process.pid), 'lock');
  await fs.unlink('lock');
} else {
  const holder = await fs.readlink('lock').catch(() => undefined);
  try {
    if (holder) process.kill(Number(holder), 0);
  } catch {
    console.log('held by a dead process');
  }
}
