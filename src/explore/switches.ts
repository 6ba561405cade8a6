// Which choices are switches. The search tries the runs with the fewest first.

import { isBusy, isWakeup, ownNextWait, POLLS } from '../machine/waits.ts';
import type { Choice, World } from '../machine/world.ts';

/**
 * A switch is a departure from the plainest course, in which a process goes on in its own default
 * order for as long as it can. One that only polls is expected to give way.
 */
export function isSwitch(world: World, { wait, part }: Choice): boolean {
  if (wait === world.passing) return part !== undefined;
  const process = world.processes[wait.process];
  if (part || wait !== ownNextWait(process)) return true;
  if (wait.op === 'timer') return isWakeup(world, wait) && wait.delay >= 1;
  const last = world.processes[world.last];
  const couldGoOn =
    last && !last.end && last.pausedUntil === undefined && !last.rests && isBusy(last);
  if (!couldGoOn) return false;
  const isPolling =
    world.polls >= POLLS &&
    world.alive.some((one) => one !== last && !one.rests && ownNextWait(one));
  return (process === last) === isPolling;
}
