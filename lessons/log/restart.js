import { recover } from './log.js';

console.log(`found ${JSON.stringify(recover())}`);
