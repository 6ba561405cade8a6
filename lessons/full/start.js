import { writeFileSync } from 'node:fs';

writeFileSync('notes.txt', 'milk\neggs\n');
