import fs from 'node:fs';

const logs = fs.readdirSync('.').filter((name) => name.endsWith('.log'));
const text = logs.map((name) => fs.readFileSync(name, 'utf8')).join('');
console.log(text.match(/\{"line":\d+\}\n/g)?.length ?? 0);
