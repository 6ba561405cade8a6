// Visits the states that a run can reach within the bounds, each only once and the likeliest first.
// It follows one run at a time, and leaves each choice that it passes over in the frontier.

import { proceed } from '../machine/proceed.ts';
import { isBusy, isWakeup, ownNextWait, POLLS } from '../machine/waits.ts';
import { isFinished, type Choice, type Machine, type World } from '../machine/world.ts';
import type { Bounds } from '../trace/outcome.ts';
import { faultChoices, faultsLeft, plainChoices } from './choices.ts';
import { Frontier, type Branch, type Trail } from './frontier.ts';
import type { Memory } from './memory.ts';
import { factNeededBy, factsShownBy, isNeedless, wasNeedless } from './reductions.ts';
import { REWRITES_UNKNOWN, type Fact } from './reductions.ts';
import { diskOf, fork, keyOf } from './states.ts';

export interface SearchSetup {
  machine: Omit<Machine, 'scheduler' | 'observer'>;
  start: World;
  bounds: Bounds;
  memory: Memory;
  /** Whether states that differ only in time are kept apart. */
  timed: boolean;
  onClockRead(): void;
  /** True when the run under way should be put aside for now. */
  mustYield(): boolean;
}

export interface Searcher {
  frontier: Frontier;
  /** False once some power cut had too many combinations to try. */
  triedEveryCut: boolean;
  /** Follows the next branch with this many faults. Gives the run if it came to an end. */
  follow(faults: number): Promise<{ world: World; trail?: Trail } | undefined>;
}

const STATE_BYTES = 900;

export function createSearcher(setup: SearchSetup): Searcher {
  const { start, bounds, memory, timed } = setup;
  const frontier = new Frontier(bounds.maxFaults);
  /** By state: the fewest switches that led to it, and a bit for each process that moved last then. */
  const seen = new Map<string, number>();
  const facts = new Set<Fact>();
  const waitingFor = new Map<Fact, Branch[]>();
  let trail: Trail | undefined;
  let switches = 0;
  let first: Choice | undefined;
  let effect: Choice | undefined;

  function learn(fact: Fact): void {
    if (facts.has(fact)) return;
    facts.add(fact);
    for (const [needed, branches] of waitingFor) {
      if (!isKnown(needed)) continue;
      for (const branch of branches) frontier.add(branch);
      waitingFor.delete(needed);
    }
  }

  function isKnown(fact: Fact): boolean {
    return facts.has(fact) || (fact.startsWith('rewrites') && facts.has(REWRITES_UNKNOWN));
  }

  function branchOf(from: World, choices: Iterable<Choice | undefined>, cost = 0): Branch {
    const iterator = choices[Symbol.iterator]();
    return { from, trail, faults: from.faults, switches: switches + cost, choices: iterator };
  }

  /** `again`: only the process that moved last is new, so only the free choices are. */
  function visit(world: World): 'first' | 'again' | undefined {
    const key = keyOf(world, memory, timed);
    const mover = 2 ** (world.alive.findIndex(({ index }) => index === world.last) + 1);
    const before = seen.get(key) ?? Infinity;
    if (switches < Math.floor(before / 32)) {
      seen.set(key, switches * 32 + mover);
      memory.bytes += STATE_BYTES + key.length;
      return 'first';
    }
    if (switches > Math.floor(before / 32) || before & mover) return undefined;
    seen.set(key, before | mover);
    return 'again';
  }

  function leave(from: World, free: Choice[], costly: Choice[]): void {
    if (free.length > 0) frontier.add(branchOf(from, free));
    const certain: Choice[] = [];
    for (const choice of costly) {
      const fact = factNeededBy(fork(from), choice);
      if (!fact || isKnown(fact)) certain.push(choice);
      else if (waitingFor.has(fact)) waitingFor.get(fact)!.push(branchOf(from, [choice], 1));
      else waitingFor.set(fact, [branchOf(from, [choice], 1)]);
    }
    if (certain.length > 0) frontier.add(branchOf(from, certain, 1));
  }

  function leaveFaults(from: World): void {
    const choices = faultChoices(from, bounds, () => {
      const disk = diskOf(from).current();
      searcher.triedEveryCut &&= disk.listsEveryCut();
      return disk;
    });
    frontier.add({ ...branchOf(from, choices), faults: from.faults + 1 });
  }

  function choose(world: World): Choice | undefined {
    if (effect && wasNeedless(world, effect, bounds, machine.histories)) return undefined;
    if (setup.mustYield()) return void frontier.add(branchOf(world, [undefined]));
    const choices = plainChoices(world, bounds).filter((one) => !isNeedless(world, one, bounds));
    const mayFault = faultsLeft(world, bounds).length > 0;
    if (choices.length === 1 && !mayFault) return choices[0];

    const visited = visit(world);
    if (!visited) return undefined;
    const free = choices.filter((choice) => !isSwitch(world, choice));
    const from = fork(world);
    const costly = visited === 'first' ? choices.filter((choice) => !free.includes(choice)) : [];
    leave(from, free.slice(1), costly);
    if (mayFault && visited === 'first') leaveFaults(from);
    return free[0];
  }

  let current = start;
  const machine: Machine = {
    ...setup.machine,
    scheduler(world) {
      if (world.passing?.op === 'clock') setup.onClockRead();
      if (world.passing?.op === 'alive') learn('asks who is alive');
      const choice = first ?? choose(world);
      first = undefined;
      effect = choice?.part === 'effect' ? choice : undefined;
      return choice;
    },
    observer: {
      moved(made) {
        const { process, op, nth, issued } = made.wait;
        const { overtook, fault, part } = made;
        const move = { process, op, nth, issued, overtook, fault, part };
        trail = { move, isLate: current.contents !== undefined, before: trail };
        for (const fact of factsShownBy(made)) learn(fact);
      },
    },
  };

  const searcher: Searcher = {
    frontier,
    triedEveryCut: true,
    async follow(faults) {
      const branch = frontier.take(faults)!;
      const next = branch.choices.next();
      if (next.done) return undefined;
      // To the back of the line, so that a state with very many choices holds up no other.
      frontier.add(branch);
      ({ trail, switches } = branch);
      [first, effect] = [next.value, undefined];
      const world = (current = fork(branch.from));
      await proceed(machine, world);
      return isFinished(world) ? { world, trail } : undefined;
    },
  };
  frontier.add(branchOf(start, [undefined]));
  return searcher;
}

/**
 * A switch is a departure from the plainest course, in which a process goes on in its own default
 * order for as long as it can. One that only polls is expected to give way.
 */
function isSwitch(world: World, { wait, part }: Choice): boolean {
  if (wait === world.passing || world.contents) return part !== undefined;
  const process = world.processes[wait.process];
  if (part || wait !== ownNextWait(process)) return true;
  if (wait.op === 'timer') return isWakeup(world, wait) && wait.delay >= 1;
  const last = world.processes[world.last];
  const couldGoOn = last && !last.end && last.pausedUntil === undefined && isBusy(last);
  if (!couldGoOn) return false;
  const isPolling =
    world.polls >= POLLS && world.alive.some((one) => one !== last && ownNextWait(one));
  return (process === last) === isPolling;
}
