// Runs last. It believes each record up to the first torn one.

import fs from 'node:fs';

let rest = fs.readFileSync('wal.log');
const found: string[] = [];
while (rest.length > 0) {
  const end = 1 + rest[0];
  const body = rest.subarray(1, end);
  const sum = body.reduce((a, b) => (a * 31 + b) % 251, 1);
  if (rest[end] !== sum) break;
  found.push(body.toString());
  rest = rest.subarray(end + 1);
}
console.log(found.join(', '), `(${rest.length} torn bytes)`);
