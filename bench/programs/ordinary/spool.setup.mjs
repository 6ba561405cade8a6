import fs from 'node:fs';

for (const folder of ['new', 'taken', 'done']) fs.mkdirSync(folder);
for (const job of 'abcd') fs.writeFileSync(`new/${job}`, job);
