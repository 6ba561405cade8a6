// Saves a setting with Node alone.

import { writeFileSync } from 'node:fs';

function save(theme) {
  const text = JSON.stringify({ theme }, null, 2);
  writeFileSync('config.json', text);
  console.log('saved');
}

save(process.argv[2]);
