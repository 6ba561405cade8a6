// Dies while it holds the board's lock.

import { withLock } from '../../src/tasks/lock.ts';

await withLock('job', async () => process.exit());
