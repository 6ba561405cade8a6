// Leaves the lock of a holder that died a minute ago.

import { mkdirSync, utimesSync } from 'node:fs';

const then = new Date(Date.now() - 60_000);
mkdirSync('job/data.lock');
utimesSync('job/data.lock', then, then);
