// Stores the notes with your save.

import { NOTES } from '../notes.js';
import { save } from './save.js';

await save(Buffer.from(NOTES));
console.log('saved');
