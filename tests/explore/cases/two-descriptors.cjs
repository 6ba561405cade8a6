// Expected: EIO twice. Linux tells each descriptor that was open at the time.
const fs = require('fs');
const [a, b] = [fs.openSync('log', 'a'), fs.openSync('log', 'a')];
for (const fd of [a, b]) fs.writeSync(fd, 'x');
for (const fd of [a, b]) {
  try {
    fs.fsyncSync(fd);
    console.log('stored');
  } catch (error) {
    console.log(error.code);
  }
}
