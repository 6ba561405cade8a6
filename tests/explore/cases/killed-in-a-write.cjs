// Expected: the log can end at a 4,096-byte boundary inside the record.
require('fs').appendFileSync('log', `${'x'.repeat(19_999)}\n`);
