// Stores the notes, or else its argument, with your save.

import { NOTES } from '../notes.js';
import { save } from './save.js';

await save(Buffer.from(process.argv[2] ?? NOTES));
console.log('saved');
