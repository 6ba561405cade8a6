// Expected: one outcome returns and one throws ENOENT.
const fs = require('fs');
const temporary = () => `out.${Date.now()}.tmp`;
fs.writeFileSync(temporary(), 'x'.repeat(2e6), { flush: true });
fs.renameSync(temporary(), 'out');
