// Makes check wait for report, which closes a circle.

import { editByHand } from './edit-by-hand.ts';

await editByHand((board) => {
  board.tasks.check.blocked_by = ['report'];
});
