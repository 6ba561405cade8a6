import { mkdirSync, writeFileSync } from 'node:fs';

mkdirSync('job/inside', { recursive: true });
writeFileSync('job/data', '');
