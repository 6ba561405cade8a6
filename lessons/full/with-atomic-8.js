// Saves the notes with write-file-atomic 8.0.0.

import writeFileAtomic from 'write-file-atomic';
import { NOTES } from './notes.js';

await writeFileAtomic('notes.txt', NOTES);
console.log('saved');
