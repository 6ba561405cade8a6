// Expected: two results, the old balances and the new.
const fs = require('fs');
const folder = fs.openSync('.', 'r');
fs.writeFileSync('journal.tmp', fs.readFileSync('bank'), { flush: true });
fs.renameSync('journal.tmp', 'journal');
fs.fsyncSync(folder);
const bank = fs.openSync('bank', 'r+');
['70', '130'].forEach((balance, page) =>
  fs.writeSync(bank, balance.padStart(4096, '0'), page * 4096),
);
fs.fsyncSync(bank);
fs.unlinkSync('journal');
fs.fsyncSync(folder);
