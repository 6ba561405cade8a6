// The scheduler of a run: it follows a plan, and past its end the default order.

import type { Fault, PowerChoice } from '../trace/moves.ts';
import { planOf, type PlannedMove } from '../trace/plan.ts';
import { EngineError } from '../trace/problem.ts';
import { ERROR_CODES } from './disk/errors.ts';
import { firstOf, listOf } from './queue.ts';
import { defaultWait, type Scheduler, type Wait, type World } from './world.ts';

export interface PlanFollower extends Scheduler {
  /** The moves that have not come, as a plan has them. */
  unmet(): string[];
}

/** A folder takes a count of its changes, and a file takes a word. */
function canSurvive([path, option]: [string, string], atRisk: PowerChoice[]): boolean {
  const choice = atRisk.find((one) => one.path === path);
  if (choice?.kind === 'folder') return choice.options.includes(option);
  return (choice !== undefined || path === '*') && /^\D/.test(option);
}

export function followPlan(plan: PlannedMove[]): PlanFollower {
  for (const { fault } of plan) {
    if (fault?.kind === 'error' && !ERROR_CODES.includes(fault.code)) {
      const known = ERROR_CODES.join(', ');
      throw new EngineError('bad_plan', `A call cannot fail with ${fault.code}. Use ${known}.`);
    }
  }
  const missed: PlannedMove[] = [];
  let position = 0;

  /** Skips the moves of processes that have ended. */
  function ahead(world: World): PlannedMove | undefined {
    while (position < plan.length && world.processes[plan[position].process]?.end) {
      if (plan[position].op !== 'end') missed.push(plan[position]);
      position++;
    }
    return plan[position];
  }

  function take(world: World): Fault | undefined {
    const move = plan[position++];
    if (move.fault?.kind === 'power') {
      const atRisk = world.disk.powerChoices();
      const survivors = Object.entries(move.fault.survivors);
      if (!survivors.every((survivor) => canSurvive(survivor, atRisk))) missed.push(move);
    }
    return move.fault;
  }

  function names(move: PlannedMove | undefined, { process, op, nth }: Wait): boolean {
    return move?.process === process && move.op === op && move.nth === nth;
  }

  return {
    next(world) {
      const move = ahead(world);
      const process = move && world.processes[move.process];
      if (!process) return { wait: defaultWait(world.alive)! };
      const candidates =
        move.op === 'end'
          ? []
          : move.op === 'timer'
            ? [firstOf(process.timers)]
            : listOf(process.calls);
      const named = candidates.find((wait) => wait && names(move, wait));
      if (named) return { wait: named, fault: take(world) };
      return { wait: defaultWait([process]) ?? defaultWait(world.alive)! };
    },
    faultAt(world, wait) {
      if (wait) return names(ahead(world), wait) ? take(world) : undefined;
      // No call comes after the end.
      for (; ahead(world) && plan[position].process >= 0; position++) missed.push(plan[position]);
      return position < plan.length ? take(world) : undefined;
    },
    unmet: () => missed.map((move) => planOf([move])),
  };
}
