import fs from 'node:fs';

const names = fs.existsSync('index') ? JSON.parse(fs.readFileSync('index', 'utf8')) : [];
console.log(
  names.every((name) => fs.readFileSync(`blobs/${name}`, 'utf8') === name.repeat(20_000)),
);
