// Expected: the log can end at a 4,096-byte boundary inside the record. SIGKILL tore 7 of 20 real logs.
require('fs').appendFileSync('log', `${'x'.repeat(19_999)}\n`);
