// Expected: the rule holds.
const fs = require('fs');
const items = Array.from({ length: 20_000 }, (_, id) => ({
  id,
  title: `Task number ${id}`,
  done: false,
}));
fs.writeFileSync('db.tmp', JSON.stringify(items), { flush: true });
fs.renameSync('db.tmp', 'db.json');
