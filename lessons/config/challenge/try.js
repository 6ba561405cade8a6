// Stores a setting with your save.

import { save } from './save.js';

const theme = process.argv[2];
await save(JSON.stringify({ theme }, null, 2));
console.log(`theme: ${theme}`);
