// Pastes a long log into the description of run.

import { editByHand } from './edit-by-hand.ts';

await editByHand((board) => {
  board.tasks.run.description = 'Still running. '.repeat(5000);
});
