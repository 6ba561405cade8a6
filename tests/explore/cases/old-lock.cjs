// Expected: some recovery throws EISDIR, because it starts much later.
const fs = require('fs');
if (fs.existsSync('lock') && Date.now() - fs.statSync('lock').mtimeMs > 5000) fs.unlinkSync('lock');
if (!fs.existsSync('lock')) {
  fs.mkdirSync('lock');
  fs.writeFileSync('data', '1');
  fs.rmdirSync('lock');
}
