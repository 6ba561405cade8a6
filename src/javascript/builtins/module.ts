// node:module.

import internal from 'stepboard:internal';

export default { createRequire: internal.createRequire };
