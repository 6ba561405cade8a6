// Prints what the next process would load.

import { messageOf } from '../../src/tasks/errors.ts';
import { loadBoard } from '../../src/tasks/load.ts';

try {
  const { revision, tasks } = await loadBoard('.tasks');
  const states = Object.values(tasks).map(
    ({ id, status }) => `${id} ${status.replace('_', ' ')}`,
  );
  console.log(`rev ${revision}: ${states.join(', ') || 'no tasks'}`);
} catch (error) {
  // The parser's own words differ with every byte that is torn.
  console.log(messageOf(error).replace(/(not JSON): .*/s, '$1.'));
}
