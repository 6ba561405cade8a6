// What a search does in one state: it takes the plainest choice, and leaves the others for later.

import { amended } from '../machine/amended.ts';
import { forkWorld } from '../machine/fork.ts';
import { defaultWait, frontWaits } from '../machine/waits.ts';
import type { Choice, Process, World } from '../machine/world.ts';
import type { Bounds } from '../trace/outcome.ts';
import type { Branch, Option, Walk } from './branch.ts';
import { faultChoices, faultsLeft, plainChoices } from './choices.ts';
import type { Frontier } from './frontier.ts';
import type { Likenesses } from './likenesses.ts';
import type { Memory } from './memory.ts';
import { isLeftOut, isLoneCall, isPlainCall } from './reductions.ts';
import { wouldRepeat } from './rounds.ts';
import type { Keys } from './states.ts';
import { isSwitch } from './switches.ts';
import { trackVisits } from './visits.ts';

/** A choice, with the ways on from the same state that depend on what comes of it. */
export interface Decision {
  choice: Choice;
  /** The state offered nothing else, and no fault. */
  isForced?: boolean;
  /** What it was preferred to. */
  passedOver?: Branch[];
  /**
   * Those are needless while nothing conflicts with this call: one that is all that its process
   * waits for, or else an `inner` one, provided that the process does not hear of it.
   */
  independence?: 'lone' | 'inner';
  /** If it finishes a lone call: the branch in which that call only has its effect. */
  lateReply?: Branch;
}

export interface DeciderSetup {
  bounds: Bounds;
  memory: Memory;
  keys: Keys;
  likenesses: Likenesses;
  frontier: Frontier;
  /** A device offered only some of its faults. */
  onSample(): void;
}

export interface Decider {
  /** Nothing ends the walk. `alike` does so only by the assumption about waiting loops. */
  decide(walk: Walk, wasForced: boolean): Decision | 'alike' | undefined;
  /** The plainest choice, with nothing left for later. */
  plainest(world: World): Choice | undefined;
}

const BRANCH_BYTES = 1_200;

export function copyOf({ world, trail, switches, aftermath }: Walk): Walk {
  return { world: forkWorld(world), trail, switches, aftermath };
}

/** `cost` is 1 if the options are switches. */
export function branchOf(walk: Walk, options: (Option | undefined)[], cost = 0): Branch {
  const { world, trail, switches, aftermath } = walk;
  return {
    world,
    trail,
    aftermath,
    faults: world.faults,
    switches: switches + cost,
    options: options.values(),
  };
}

export function lateReplyTo(choice: Choice, here: Walk): Branch | undefined {
  if (here.world.left || !isLoneCall(here.world, choice)) return undefined;
  return branchOf(here, [{ wait: choice.wait, part: 'effect' }], 1);
}

export function createDecider({
  bounds,
  memory,
  keys,
  likenesses,
  frontier,
  onSample,
}: DeciderSetup): Decider {
  const visit = trackVisits(memory);

  /** Has each process rest whose next try could only fail again. Gives those that would give up in the end. */
  function restWaiters(world: World): { process: Process; hadRested: boolean }[] {
    const waiters = [];
    for (const process of world.passing ? [] : world.alive) {
      const { round, loop, isFolded } = likenesses.standingOf(world, process) ?? {};
      const folds = loop?.folds === true && likenesses.folding === 'made';
      // The sleeps of a waiting loop are free of the bound, since its rounds are taken for one.
      if (folds) process.wakeups = 0;
      const isAwake = process.pausedUntil === undefined;
      const repeats = loop !== undefined && isAwake && wouldRepeat(memory, world, process, round!);
      if (repeats && loop.givesUp) waiters.push({ process, hadRested: process.rests });
      process.rests = repeats && isFolded === true;
    }
    return waiters;
  }

  function choicesAt(world: World): Choice[] {
    return plainChoices(world, bounds).filter((choice) => !isLeftOut(world, choice));
  }

  /** With nobody else to move, those that rest go on trying: until they give up, or meet a limit. */
  function inVain(world: World): Choice | undefined {
    if (!world.alive.some(({ rests }) => rests)) return undefined;
    for (const process of world.alive) process.rests = false;
    return { wait: defaultWait(world) };
  }

  function decide(walk: Walk, wasForced: boolean): ReturnType<Decider['decide']> {
    const { world } = walk;
    const waiters = restWaiters(world);
    const mayFault = faultsLeft(world, bounds).length > 0;
    const choices = choicesAt(world);
    // To give up later in one rest is to give up at its start and then wait, but for the time it takes.
    const outlasts = waiters
      .filter(({ hadRested }) => !hadRested || choices.length === 0 || world.stamps)
      .map(({ process }): Option => ({ wait: frontWaits(process)[0], outlasts: true }));
    const isForced = choices.length === 1 && outlasts.length === 0 && !mayFault;
    // Where there is no choice, it is enough to know the state in which that stretch begins.
    if (wasForced && isForced) return { choice: choices[0], isForced };
    if (choices.length === 0 && outlasts.length === 0) {
      const choice = inVain(world);
      if (choice) return { choice, isForced: true };
    }
    const visited = visit(keys.of(world, walk.aftermath?.id), world, walk.switches);
    if (visited === 'known') return undefined;
    if (visited === 'alike') return likenesses.folding === 'made' ? visited : undefined;
    if (isForced) return { choice: choices[0], isForced };

    const free = choices.filter((choice) => choices.length === 1 || !isSwitch(world, choice));
    const switches = choices.filter((choice) => !free.includes(choice));
    memory.bytes += BRANCH_BYTES;
    const here = copyOf(walk);
    if (outlasts.length > 0) frontier.add(branchOf(here, outlasts, Math.min(1, choices.length)));
    const choice = free.shift();
    const passedOver = free.length > 0 ? [branchOf(here, free)] : [];
    if (visited === 'first' && switches.length > 0) passedOver.push(branchOf(here, switches, 1));
    const faults =
      visited === 'first' && mayFault ? faultChoices(here.world, bounds, onSample) : [];
    if (faults.length > 0)
      frontier.add(amended(branchOf(here, faults), { faults: world.faults + 1 }));
    if (!choice) return void passedOver.forEach((branch) => frontier.add(branch));

    const goesOn = choice.wait.process === world.last || world.alive.length === 1;
    const mayBeIndependent = !mayFault && free.length === 0 && goesOn && isPlainCall(world, choice);
    const independence = isLoneCall(world, choice) ? 'lone' : 'inner';
    return {
      choice,
      passedOver,
      independence: mayBeIndependent ? independence : undefined,
      lateReply: lateReplyTo(choice, here),
    };
  }

  function plainest(world: World): Choice | undefined {
    restWaiters(world);
    const choices = choicesAt(world);
    return choices.find((choice) => !isSwitch(world, choice)) ?? choices[0];
  }

  return { decide, plainest };
}
