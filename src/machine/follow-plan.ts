// The scheduler of a run: it follows a plan, and past its end the default order.

import { rowOf } from '../trace/faults.ts';
import type { PlannedMove } from '../trace/plan.ts';
import { EngineError } from '../trace/problem.ts';
import { ERROR_CODES } from '../trace/system-errors.ts';
import { callsInFlight, canMove, defaultWait, earlyTimers } from './waits.ts';
import { frontWaits, nextWaits, ownNextWait } from './waits.ts';
import { faultsOf } from './calling.ts';
import { isWholeRead } from './whole-file.ts';
import type { Choice, Process, Scheduler, Wait, World } from './world.ts';

/** A process that has come no nearer to its move after this many of its own waits for another. */
const PATIENCE = { timers: 2_000, moves: 100_000 };

export interface PlanFollower {
  scheduler: Scheduler;
  /** The moves that have not come. */
  unmet(): PlannedMove[];
  /** The move at which it stopped the run, because it needs a process that the plan holds back. */
  hopeless?: PlannedMove;
}

export function followPlan(plan: PlannedMove[], hasRecovery = false): PlanFollower {
  for (const { fault } of plan) {
    if (fault?.kind === 'error' && !ERROR_CODES.includes(fault.code)) {
      const known = ERROR_CODES.join(', ');
      throw new EngineError('bad_plan', `A call cannot fail with ${fault.code}. Use ${known}.`, {
        detail: { reason: 'unknown_fault', subject: fault.code },
      });
    }
  }
  const missed: PlannedMove[] = [];
  let position = 0;
  let spent = { timers: 0, moves: 0 };

  function moveOn(isMet: boolean): void {
    if (!isMet) missed.push(plan[position]);
    position++;
    spent = { timers: 0, moves: 0 };
  }

  const isAwaited = ({ process, op }: PlannedMove): boolean => process < 0 || op !== 'end';

  /** Skips the moves that can no longer come. */
  function ahead({ processes, passing, left }: World): PlannedMove | undefined {
    const isTooLate = ({ process }: PlannedMove): boolean => {
      if (process < 0) return left !== undefined;
      if (processes[process]) return processes[process].end !== undefined;
      return passing?.op === 'end' && !hasRecovery;
    };
    while (position < plan.length && isTooLate(plan[position])) {
      const move = plan[position];
      moveOn(!isAwaited(move) && move.process < processes.length);
    }
    return plan[position];
  }

  function take(world: World, wait: Wait): Choice {
    const { fault, part } = plan[position];
    moveOn(fault?.kind !== 'power' || world.disk.current().canSurvive(fault.survivors));
    return { wait, fault, part };
  }

  const follower: PlanFollower = {
    unmet: () => [...missed, ...plan.slice(position).filter(isAwaited)],
    scheduler(world) {
      const move = ahead(world);
      const { passing } = world;
      if (passing) return move && names(move, passing) ? take(world, passing) : { wait: passing };
      const process = move && world.processes[move.process];
      if (!process || !canMove(world, process)) return { wait: defaultWait(world) };
      const named = candidatesFor(world, move, process).find((wait) => names(move, wait));
      if (named) return take(world, named);
      const wait = ownNextWait(process);
      if (!wait) return { wait: defaultWait(world) };
      if (world.alive.some((other) => other !== process && ownNextWait(other))) {
        spent.moves++;
        if (wait.op === 'timer') spent.timers++;
      }
      if (spent.timers <= PATIENCE.timers && spent.moves <= PATIENCE.moves) return { wait };
      follower.hopeless = move;
    },
  };
  return follower;
}

function names(move: PlannedMove, { process, op, nth }: Wait): boolean {
  return move.process === process && move.op === op && move.nth === nth;
}

/** The waits that this kind of move can be made on. */
function candidatesFor(world: World, { op, fault, part }: PlannedMove, process: Process): Wait[] {
  if (op === 'end' || part === 'hold') return [];
  if (part === 'early') return earlyTimers(process);
  if (part)
    return callsInFlight(world, process).filter((wait) => part === 'effect' || isWholeRead(wait));
  if (!fault) return nextWaits(process);
  if (rowOf(fault).fallsOn === 'move') return frontWaits(process);
  return nextWaits(process).filter((wait) =>
    faultsOf(world, wait).faults.some(({ kind }) => kind === fault.kind),
  );
}
