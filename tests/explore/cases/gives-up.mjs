// Expected: n can end at 1, with default bounds. A slow holder outlasts any number of tries.
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

for (let tries = 0; tries < 5; tries++) {
  try {
    fs.mkdirSync('lock');
    break;
  } catch {
    await sleep(1);
  }
}
const n = fs.existsSync('n') ? Number(fs.readFileSync('n', 'utf8')) : 0;
fs.writeFileSync('n', `${n + 1}`);
fs.rmSync('lock', { recursive: true, force: true });
