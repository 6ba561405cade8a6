// Expected: the recovery can print 1 and 10.
const fs = require('fs');
if (!fs.existsSync('log')) fs.appendFileSync('log', 'balance=100 account=savings-and-loans\n');
else console.log(/^balance=(\d+)/.exec(fs.readFileSync('log', 'utf8'))?.[1]);
