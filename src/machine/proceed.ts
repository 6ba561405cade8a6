// The machine's main loop. A run, a setup and a search all go through it, and differ only in their
// schedulers.

import { resultOf } from './ends.ts';
import { makeMove, passPausedTime, type Turn } from './moves.ts';
import { addProcess, resume } from './processes.ts';
import { START } from './protocol.ts';
import { endIfStuck, findStalled } from './stalls.ts';
import { passRestartTime } from './time.ts';
import { createWait } from './waits.ts';
import type { Machine, World } from './world.ts';

/** Goes on until the run is finished or the scheduler stops it. */
export async function proceed(machine: Machine, world: World): Promise<void> {
  let turn = nextNewTurn(machine, world);
  while (turn) {
    const { process, event } = turn;
    await machine.histories.extend(process.history, event, (history) => {
      resume(machine, world, process, history);
      turn = nextNewTurn(machine, world);
      return turn?.process === process ? turn.event : undefined;
    });
  }
}

/** Makes moves until a process gets an event that it has never had in that state. */
function nextNewTurn(machine: Machine, world: World): Turn | undefined {
  for (;;) {
    let turn = world.passing ? undefined : turnWithoutMove(world);
    if (!turn && world.alive.length === 0 && !world.passing) {
      if (!startNext(machine, world)) return;
    } else if (!turn) {
      if (!world.passing) findStalled(machine, world);
      if (!world.passing && endIfStuck(machine, world)) continue;
      passPausedTime(world);
      const choice = machine.scheduler(world);
      if (!choice) return;
      turn = makeMove(machine, world, choice);
    }
    if (!turn) continue;
    const known = machine.histories.known(turn.process.history, turn.event);
    if (!known) return turn;
    resume(machine, world, turn.process, known);
  }
}

/** A process starts, or a parent hears that its child has ended. */
function turnWithoutMove(world: World): Turn | undefined {
  const fresh = world.alive.find(({ history }) => !history.before);
  if (fresh) return { process: fresh, event: { id: START } };
  for (const child of world.unreported) {
    const process = world.processes[child.parent!.process];
    if (!process.end && (process.blockedOn || process.pausedUntil)) continue;
    world.unreported = world.unreported.filter((other) => other !== child);
    if (process.end) continue;
    process.turns++;
    process.spent = Math.max(process.spent, child.spent);
    return { process, event: { id: child.parent!.id, answer: resultOf(child) } };
  }
}

/** With no process alive: the next stage, the end of the last, or the recovery. False after those. */
function startNext(machine: Machine, world: World): boolean {
  const { stages, recover } = machine;
  if (!world.limited && world.stage <= stages.length) {
    const stage = stages[world.stage++];
    if (stage) passRestartTime(world);
    if (stage) for (const spec of stage) addProcess(machine, world, spec, 'stage');
    else world.passing = createWait(world, undefined, START, 'end');
    return true;
  }
  world.left ??= world.disk.fork();
  // A recovery in which a fault fell is followed by another.
  if (!recover || world.limited || world.recoveredFrom === world.faults) return false;
  world.recoveredFrom = world.faults;
  passRestartTime(world);
  addProcess(machine, world, recover, 'recover');
  return true;
}
