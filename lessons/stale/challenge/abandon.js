// Leaves a lock whose one file names a holder that has ended.

import { mkdirSync, writeFileSync } from 'node:fs';

mkdirSync('job/lock');
writeFileSync(`job/lock/${process.argv[2] ?? process.pid}`, '');
