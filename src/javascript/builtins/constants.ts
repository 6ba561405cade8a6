// node:constants, which is all the others in one.

import fs from 'node:fs';
import os from 'node:os';

export default { ...os.constants.errno, ...os.constants.signals, ...fs.constants };
