// Expected: the recovery can print a record that nobody wrote. In ALICE a grown file can hold garbage.
const fs = require('fs');
if (!fs.existsSync('log')) fs.appendFileSync('log', 'b=2');
else {
  const record = fs.readFileSync('log');
  if (record.length === 3 && !record.includes(0)) console.log(record.toString('hex'));
}
