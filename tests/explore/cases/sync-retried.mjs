// Expected: in one outcome it prints "durable" and `log` lacks the new line. Linux reports a failed sync once, and drops the data.
import fs from 'node:fs/promises';

const file = await fs.open('log', 'a');
await file.appendFile('new\n');
await file.sync().catch(() => file.sync());
console.log('durable');
