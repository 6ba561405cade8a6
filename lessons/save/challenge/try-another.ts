// Stores another board, in another folder, with your save.

import { mkdir } from 'node:fs/promises';
import { boardBeforeClaim } from '../../common/expected-board.ts';
import { saveBoard } from './save.ts';

await mkdir('backup');
await saveBoard('backup', boardBeforeClaim());
