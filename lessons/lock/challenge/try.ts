// Claims a task with your code. Arguments: the task and the owner.

import { announce } from '../../common/announce.ts';
import { claimOnce } from './claim.ts';

const [id, owner] = process.argv.slice(2);
await announce(id, owner, () => claimOnce('.tasks', id, owner));
