import fs from 'node:fs';
import { read } from './log.mjs';

fs.truncateSync('log', read().end);
console.log(JSON.stringify(read().texts));
