// Saves a setting with lowdb 7.0.1.

import { JSONFilePreset } from 'lowdb/node';

async function save(theme) {
  const db = await JSONFilePreset('config.json', {});
  db.data.theme = theme;
  await db.write();
  console.log('saved');
}

await save(process.argv[2]);
