// Expected: no outcome throws. A restart takes time.
require('fs').writeFileSync(`${Date.now()}.log`, 'x', { flag: 'wx' });
