// Saves a setting with write-file-atomic 8.0.0.

import writeFileAtomic from 'write-file-atomic';

async function save(theme) {
  const text = JSON.stringify({ theme }, null, 2);
  await writeFileAtomic('config.json', text);
  console.log('saved');
}

await save(process.argv[2]);
