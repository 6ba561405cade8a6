// Leaves the first half of a record, as a power cut can.

import { appendFileSync } from 'node:fs';
import { encode } from '../record.js';

appendFileSync('wal.log', encode('y=8').subarray(0, 4));
