// `parseArgs` of node:util.

import { parseArgs } from '@pkgjs/parseargs';

export default { parseArgs };
