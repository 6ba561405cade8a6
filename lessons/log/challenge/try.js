// One start of the program: your recovery, and then an append.

import { append } from '../log.js';
import { recover } from './recover.js';

const texts = await recover();
if (process.argv[2]) append(process.argv[2]);
else console.log(`found ${JSON.stringify(texts)}`);
