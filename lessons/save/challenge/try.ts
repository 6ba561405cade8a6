// Stores a claim with your save.

import { claimWith } from '../claim-with.ts';
import { saveBoard } from './save.ts';

await claimWith(saveBoard);
