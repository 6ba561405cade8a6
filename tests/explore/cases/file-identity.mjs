// Expected: the outputs include "same inode" and "new time", as on ext4.
import fs from 'node:fs';

function save(text) {
  fs.writeFileSync('next', text, { flush: true });
  fs.renameSync('next', 'config');
  return fs.statSync('config');
}
const [first, , third] = ['a', 'b', 'c'].map(save);
console.log(first.ino === third.ino ? 'same inode' : 'new inode');
console.log(first.mtimeMs === third.mtimeMs ? 'same time' : 'new time');
