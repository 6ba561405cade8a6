import { append } from './log.mjs';

append('one');
