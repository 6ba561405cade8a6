// Saves the notes with atomically 2.1.1.

import { writeFile } from 'atomically';
import { NOTES } from './notes.js';

await writeFile('notes.txt', NOTES);
console.log('saved');
