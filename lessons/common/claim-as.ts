// Claims a task, with no lock. Arguments: the task and the owner.

import { claimTask } from '../../src/tasks/claim.ts';
import { announce } from './announce.ts';

const [id, owner] = process.argv.slice(2);
await announce(id, owner, () => claimTask('.tasks', id, owner));
