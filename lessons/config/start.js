import { writeFileSync } from 'node:fs';

writeFileSync('config.json', '{\n  "theme": "light"\n}');
