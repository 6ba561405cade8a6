// Saves the notes with write-file-atomic 5.0.1.

import writeFileAtomic from 'write-file-atomic-5';
import { NOTES } from './notes.js';

await writeFileAtomic('notes.txt', NOTES);
console.log('saved');
