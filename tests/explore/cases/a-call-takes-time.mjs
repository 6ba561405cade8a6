// Expected: the deadline can pass during the write, during the sleep, or never.
import fs from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';

let phase = 'write';
const deadline = setTimeout(() => console.log(phase), 100);
await fs.writeFile('config', 'new', { flush: true });
phase = 'sleep';
await sleep(99);
clearTimeout(deadline);
