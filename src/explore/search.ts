// Visits every state that a run can reach within the bounds, depth first and each only once.

import { settle, step } from '../machine/rules.ts';
import type { Machine, Wait, World } from '../machine/world.ts';
import type { Fault } from '../trace/moves.ts';
import type { MadeMove } from '../trace/plan.ts';
import { faultsAt, faultsLeft, mayGo, waitsOf, type Bounds, type Choice } from './choices.ts';
import { COST, type Ledger } from './ledger.ts';
import { fork, keyOf } from './states.ts';

/** The moves of a run, the last one first. */
export interface Trail {
  move: MadeMove;
  before?: Trail;
}

/** A way on from a state. Without a choice, the start of the run. */
interface Branch {
  from: World;
  trail?: Trail;
  choice?: Choice;
  /** A fault that falls inside the move: on its `opening`th synchronous call, or after the end. */
  inside?: { opening: number; fault: Fault };
}

export interface Quest {
  machine: Omit<Machine, 'scheduler' | 'observer'>;
  start: World;
  bounds: Bounds;
  ledger: Ledger;
  timed: boolean;
  found(world: World, trail?: Trail): void;
  /** Asked before each move, with the number of states seen and the points of choice so far. */
  goOn(states: number, depth: number): boolean | Promise<boolean>;
}

/** Stops early only when `goOn` says so. */
export async function search(quest: Quest): Promise<void> {
  const { start, bounds, ledger, timed } = quest;
  const seen = new Set<string>();
  const stack: Iterator<Branch>[] = [[{ from: start }].values()];
  let branch: Branch;
  let choice: Choice | undefined;
  let trail: Trail | undefined;
  let openings: Iterable<Fault>[];

  const machine: Machine = {
    ...quest.machine,
    scheduler: {
      next: () => choice!,
      faultAt(world, wait) {
        const kinds = faultsLeft(world, bounds);
        if (kinds.length === 0) return;
        if (openings.length === branch.inside?.opening) return branch.inside.fault;
        openings.push(branch.inside ? [] : faultsAt(world, kinds, wait));
      },
    },
    observer: {
      steps: () => 0,
      moved({ wait, overtook, fault }) {
        const { process = -1, op = 'end', nth = 1, issued } = wait ?? {};
        trail = { move: { process, op, nth, issued, overtook, fault }, before: trail };
      },
    },
  };

  function goOn(): boolean | Promise<boolean> {
    ledger.work += COST.move;
    return quest.goOn(seen.size, stack.length);
  }

  while (stack.length > 0 && (await goOn())) {
    const next = stack.at(-1)!.next();
    if (next.done) {
      stack.pop();
      continue;
    }
    ({ choice, trail } = branch = next.value);
    openings = [];
    const world = fork(branch.from);
    await (choice ? step : settle)(machine, world);
    if (openings.length > 0 && !branch.inside) stack.push(faultsInside(branch, openings));
    if (!world.files && seen.size === seen.add(keyOf(world, ledger, timed)).size) continue;

    // While there is no choice, no state needs to be kept.
    let waits: Wait[] = [];
    while (world.alive.length > 0) {
      waits = waitsOf(world).filter((wait) => mayGo(world, wait, bounds));
      if (!world.files && (waits.length > 1 || faultsLeft(world, bounds).length > 0)) break;
      if (!(await goOn())) return;
      choice = { wait: waits[0] };
      await step(machine, world);
    }
    if (world.alive.length > 0) stack.push(branchesOf(world, trail, waits, bounds));
    else quest.found(world, trail);
  }
}

function* branchesOf(
  from: World,
  trail: Trail | undefined,
  waits: Wait[],
  bounds: Bounds,
): Generator<Branch> {
  // The process that moved last goes first, so that a plan seldom changes process.
  const last = trail?.move.process;
  for (const wait of waits) if (wait.process === last) yield { from, trail, choice: { wait } };
  for (const wait of waits) if (wait.process !== last) yield { from, trail, choice: { wait } };

  let kinds = faultsLeft(from, bounds);
  if (kinds.length === 0) return;
  // It makes no difference before which call the power goes, or before which of its own a kill falls.
  let killed: number | undefined;
  for (const wait of waitsOf(from)) {
    const here = kinds.filter((kind) => kind !== 'kill' || wait.process !== killed);
    for (const fault of faultsAt(from, here, wait)) yield { from, trail, choice: { wait, fault } };
    kinds = kinds.filter((kind) => kind !== 'power');
    killed = wait.process;
  }
}

function* faultsInside(branch: Branch, openings: Iterable<Fault>[]): Generator<Branch> {
  for (const [opening, faults] of openings.entries()) {
    for (const fault of faults) yield { ...branch, inside: { opening, fault } };
  }
}
