import { append } from './log.js';

append(process.argv[2]);
