// Visits the states that a run can reach within the bounds, each only once and the likeliest first.
// It follows one run at a time, and leaves each choice that it passes over in the frontier.

import type { Reply } from '../machine/disk/calls.ts';
import { proceed } from '../machine/proceed.ts';
import { isBusy, isWakeup, ownNextWait, POLLS } from '../machine/waits.ts';
import { isFinished, type Choice, type Machine, type Made, type World } from '../machine/world.ts';
import type { Bounds } from '../trace/outcome.ts';
import { faultChoices, faultsLeft, plainChoices } from './choices.ts';
import { ANY, createFacts, type Fact } from './facts.ts';
import { Frontier, type Branch, type Trail } from './frontier.ts';
import type { Memory } from './memory.ts';
import { factNeededBy, factsShownBy, isLeftOut, isLoneCall, replyMatters } from './reductions.ts';
import { footprintOf, isKnownByPath, ROOMY, trackSharing } from './sharing.ts';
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
const ALWAYS: Fact = 'exists';

export function createSearcher(setup: SearchSetup): Searcher {
  const { start, bounds, memory, timed } = setup;
  const frontier = new Frontier(bounds.maxFaults);
  /** By state: the fewest switches that led to it, and a bit for each process that moved last then. */
  const seen = new Map<string, number>();
  const facts = createFacts(frontier);
  const noteUse = trackSharing((resource) => facts.learn(`shares ${resource}`));
  /** What was passed over for the move under way, and the facts that would make that matter. */
  let passedOver: { branches: Branch[]; until: Fact[] } | undefined;
  let trail: Trail | undefined;
  let switches = 0;
  let isForced = false;
  /** The choice that the run under way starts with. */
  let first: Choice | undefined;
  /** A state that is equal to the current one, and that will stay so. */
  let saved: World | undefined;
  /** If the move under way finishes a lone call: the branch in which it only has its effect. */
  let lateReply: Branch | undefined;

  /** By reply, which is the same object whenever a process makes that call on that disk. */
  const dependencies = new WeakMap<Reply, Fact[]>();

  /** Gives the facts under which the move is not independent of the other processes. */
  function learnFrom(made: Made): Fact[] {
    const { wait, reply } = made;
    if (current.traffic > ROOMY) facts.learn(`shares ${ANY}`);
    if (!wait.call || !reply || current.contents) return [];
    const known = dependencies.get(reply);
    if (known) return known;
    for (const fact of factsShownBy(made)) facts.learn(fact);
    const footprint = footprintOf(wait.call, reply);
    if (footprint) noteUse(wait.process, footprint);
    else facts.learn(`shares ${ANY}`);
    const needed =
      footprint && isKnownByPath(wait.call, reply)
        ? [...footprint.reads, ...footprint.writes].map((resource): Fact => `shares ${resource}`)
        : [ALWAYS];
    dependencies.set(reply, needed);
    return needed;
  }

  function settlePassedOver(): void {
    if (passedOver) facts.setAside(passedOver.branches, passedOver.until);
    passedOver = undefined;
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

  function choicesAt(world: World): Choice[] {
    return plainChoices(world, bounds).filter((one) => !isLeftOut(world, one));
  }

  /** A state can have very many switches, so they are listed only when their turn comes. */
  function switchesFrom(from: World): Branch {
    const branch = branchOf(from, list(), 1);
    function* list(): Generator<Choice> {
      for (const choice of choicesAt(from).filter((one) => isSwitch(from, one))) {
        const fact = factNeededBy(from, choice);
        if (!fact || facts.holds(fact)) yield choice;
        else facts.setAside([{ ...branch, choices: [choice].values() }], [fact]);
      }
    }
    return branch;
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
    if (setup.mustYield()) return void frontier.add(branchOf(world, [undefined]));
    const choices = choicesAt(world);
    const mayFault = faultsLeft(world, bounds).length > 0;
    // Where there is no choice, it is enough to know the state in which that stretch begins.
    const wasForced = isForced;
    isForced = choices.length === 1 && !mayFault;
    if (isForced && wasForced) return choices[0];

    const visited = visit(world);
    if (!visited) return undefined;
    const free = choices.filter((choice) => choices.length === 1 || !isSwitch(world, choice));
    const from = (saved = fork(world));
    const branches = free.length > 1 ? [branchOf(from, free.slice(1))] : [];
    if (visited === 'first' && choices.length > free.length) branches.push(switchesFrom(from));
    const mayBeIndependent =
      !mayFault &&
      free.length === 1 &&
      free[0].wait.process === world.last &&
      isLoneCall(world, free[0]);
    passedOver = { branches, until: [mayBeIndependent ? `shares ${ANY}` : ALWAYS] };
    if (mayFault && visited === 'first') leaveFaults(from);
    return free[0];
  }

  let current = start;
  const machine: Machine = {
    ...setup.machine,
    scheduler(world) {
      settlePassedOver();
      if (world.passing?.op === 'clock') setup.onClockRead();
      const question = world.passing?.question;
      if (question?.kind === 'alive') facts.learn(`asks after ${question.pid}`);
      const choice = first ?? choose(world);
      if (choice && saved && !world.contents && isLoneCall(world, choice)) {
        lateReply = branchOf(saved, [{ ...choice, part: 'effect' }], 1);
      } else lateReply = undefined;
      first = saved = undefined;
      return choice;
    },
    observer: {
      moved(made) {
        const { process, op, nth, issued } = made.wait;
        const { overtook, fault, part } = made;
        const move = { process, op, nth, issued, overtook, fault, part };
        trail = { move, isLate: current.contents !== undefined, before: trail };
        const needed = learnFrom(made);
        passedOver?.until.push(...needed);
      },
      resumed({ history }) {
        if (lateReply && replyMatters(current, history, bounds)) frontier.add(lateReply);
        lateReply = undefined;
        // When a timer is set matters beside the others' timers.
        if (history.requests.some((request) => 'delay' in request)) passedOver?.until.push(ALWAYS);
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
      isForced = next.value === undefined;
      [first, saved, lateReply] = [next.value, next.value && branch.from, undefined];
      const world = (current = fork(branch.from));
      await proceed(machine, world);
      settlePassedOver();
      return isFinished(world) ? { world, trail } : undefined;
    },
  };
  facts.learn(ALWAYS);
  const { files, links } = start.disk.contents();
  const isCrowded = Object.values(files).reduce((sum, text) => sum + text.length, 0) > ROOMY;
  if (timed || isCrowded || Object.keys(links).length > 0) facts.learn(`shares ${ANY}`);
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
