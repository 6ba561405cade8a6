// Claims a task. The arguments are its id and the owner.

import { claimTask } from './store/claim.ts';

const [id, owner] = process.argv.slice(2);
const task = await claimTask('.tasks', id, owner);
console.log(`${owner} claimed ${task.subject}`);
