// What `stepboard tasks init` does: check → run → report, revision 3.

import { init } from '../../src/agent/init.ts';

await init({ store: '.tasks', workspace: 'workspace' });
