// Claims a task under the lock. Arguments: the task and the owner.

import { openBoard } from '../../src/tasks/open.ts';
import { announce } from '../common/announce.ts';

const [id, owner] = process.argv.slice(2);
const board = openBoard('.tasks');
await announce(id, owner, () => board.claim(id, owner));
