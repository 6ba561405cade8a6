// Visits the states that a run can reach within the bounds, each only once and the likeliest first.
// It follows one run at a time, and leaves each choice that it passes over in the frontier.

import type { History } from '../machine/history.ts';
import { proceed } from '../machine/proceed.ts';
import { callsInFlight, defaultWait, ownNextWait } from '../machine/waits.ts';
import {
  isFinished,
  type Choice,
  type Machine,
  type Observer,
  type World,
} from '../machine/world.ts';
import type { Footprint } from '../trace/footprint.ts';
import type { Bounds, Chance } from '../trace/outcome.ts';
import type { Branch, Cut, Option, Walk } from './branch.ts';
import { mayPause } from './choices.ts';
import { createCuts, noteRead } from './cuts.ts';
import { branchOf, copyOf, createDecider, lateReplyTo, type Decision } from './decide.ts';
import { createFacts, type Facts } from './facts.ts';
import { Frontier } from './frontier.ts';
import type { Loops } from './loops.ts';
import type { Memory } from './memory.ts';
import { conditionFor, replyMatters, setsTimer, userOf } from './reductions.ts';
import { onlyAsks, skipRounds } from './rounds.ts';
import type { User } from './sharing.ts';
import { extended } from './shorten.ts';
import type { Keys } from './states.ts';

export type Program = Omit<Machine, 'scheduler' | 'observer'>;

export interface SearchSetup {
  program: Program;
  start: World;
  bounds: Bounds;
  memory: Memory;
  keys: Keys;
  loops: Loops;
  /** A rule or a recovery says what became of the files, which are otherwise only listed. */
  isJudged: boolean;
  onLook(at: Chance): void;
  /** True when the run under way should be put aside for now. */
  mustYield(): boolean;
}

export interface Searcher {
  frontier: Frontier;
  facts: Facts;
  /** How many moves it has made. */
  moves: number;
  triedEveryCut(): boolean;
  /** Follows the next branch with this many faults. Gives the run if it came to an end. */
  follow(faults: number): Promise<Walk | undefined>;
}

/** So many runs are followed past a state that only a waiting loop made known, and then ever fewer. */
const CHECKED_FOLDS = 16;

export function createSearcher(setup: SearchSetup): Searcher {
  const { program, start, bounds, memory, keys, loops } = setup;
  const frontier = new Frontier(bounds.maxFaults);
  const facts = createFacts(frontier, start.stamps !== undefined, mayPause(bounds));
  const cuts = createCuts(
    frontier,
    ({ at }) => !setup.isJudged && at.world.stage >= program.stages.length,
  );
  const onSample = (): void => void (cuts.triedEvery = false);
  const decider = createDecider({ bounds, memory, keys, loops, frontier, onSample });
  let folds = 0;

  /** To go on shows whether the process acts as the one that it was taken for. */
  function isWorthChecking(world: World): boolean {
    if (!world.alive.some((process) => loops.standingOf(world, process)?.hasFolded)) return false;
    return ++folds <= CHECKED_FOLDS || Number.isInteger(Math.log2(folds));
  }

  function cutOf(branch: Branch, { wait, fault, cut }: Option): Cut | undefined {
    if (cut || fault?.kind !== 'power') return cut;
    return {
      at: { ...branch, wait },
      doubts: branch.world.disk.current().doubts(),
      remnants: [],
      read: new Map(),
    };
  }

  /** Takes the option, if there is one, and goes on from there in the plainest way. */
  async function walkFrom(origin: Branch, option: Option | undefined): Promise<Walk | undefined> {
    const walk = copyOf(origin);
    const { world } = walk;
    /** The decision whose move is under way, and what that move has used. */
    let decision: Decision | undefined;
    let use: { user: User; footprint: Footprint } | undefined;
    let isDefault = false;
    let isWaiting = false;
    let cut = option && cutOf(origin, option);
    let next = option?.outlasts ? undefined : option;
    /** A process goes on alone until it has this history. */
    let alone: { process: number; exit: History; wakeups: number } | undefined;
    let isChecking = false;
    let study: (() => Promise<void>) | undefined;

    function settle(): void {
      const { passedOver, independence } = decision ?? {};
      const fact = independence === 'inner' ? 'ends with a call in flight' : undefined;
      if (passedOver) facts.setAside(passedOver, independence && use && { use, fact });
      if (decision) decision = { choice: decision.choice, isForced: decision.isForced };
    }

    /** False if another run has been here since the same cut, or one that left the same. */
    function land(): boolean {
      if (!cut) return true;
      const [aftermath, isNew] = cuts.land(cut, keys.of(world), walk.switches, walk.aftermath);
      [walk.aftermath, cut] = [aftermath, undefined];
      return isNew;
    }

    function goOnAlone(): Choice | undefined {
      const process = world.processes[alone!.process];
      process.wakeups = alone!.wakeups;
      if (process.history !== alone!.exit) return { wait: world.passing ?? ownNextWait(process)! };
      alone = undefined;
    }

    function nextDecision(): Decision | undefined {
      const choice = next ?? (alone && goOnAlone());
      const lateReply = next && lateReplyTo(next, origin);
      next = undefined;
      if (choice) return { choice, lateReply };
      if ((study = loops.study(world)) || !land()) return undefined;
      if (setup.mustYield()) return void frontier.add(branchOf(walk, [undefined]));
      const decided = isChecking ? 'known' : decider.decide(walk, decision?.isForced ?? true);
      if (decided !== 'known') return decided;
      const plainest = (isChecking ||= isWorthChecking(world)) && decider.plainest(world);
      return plainest ? { choice: plainest } : undefined;
    }

    const observer: Observer = {
      touched(process, footprint, wait) {
        const user = userOf(process, wait);
        if (wait) use = { user, footprint };
        if (walk.aftermath && !cut) noteRead(walk.aftermath, footprint);
        if (world.processes.length > 1 || process.pending > 1)
          facts.sharingIn(world.stage).note(user, footprint);
      },
      stalled(process) {
        for (const { wait, footprint } of process.stalled)
          facts.sharingIn(world.stage).note(userOf(process, wait), footprint);
      },
      moved(made) {
        walk.trail = extended(walk.trail, world, made, isDefault);
        searcher.moves++;
      },
      resumed(process) {
        const { history } = process;
        const last = history.requests.at(-1);
        if (last?.kind === 'clock') setup.onLook('time');
        if (last?.kind === 'seed') setup.onLook('random');
        // When a waiting loop sets its timer makes no difference, since that can fire at any time.
        const lateReply = isWaiting && onlyAsks(history) && setsTimer(history) ? undefined : decision?.lateReply;
        if (lateReply && replyMatters(world, history, bounds))
          frontier.add(lateReply);
        // When a timer is set matters beside the others' timers.
        const isHeard = decision?.independence === 'inner' || setsTimer(history);
        if (decision)
          decision = {
            ...decision,
            lateReply: undefined,
            independence: isHeard ? undefined : decision.independence,
          };
        if (setsTimer(history)) facts.learn('sets a timer');
      },
      ended(process) {
        if (process.calls && callsInFlight(world, process).length > 0)
          facts.learn('ends with a call in flight');
      },
    };

    function scheduler(): Choice | undefined {
      settle();
      const taken = nextDecision();
      if (study) return undefined;
      [decision, use] = [taken, undefined];
      if (!taken) return undefined;
      const { wait, fault, part } = taken.choice;
      const process = world.processes[wait.process];
      isWaiting = loops.assumption === 'made' && Boolean(process && loops.standingOf(world, process)?.isInRound);
      const rested = world.alive.filter(({ rests }) => rests);
      for (const each of rested) each.rests = false;
      isDefault = !fault && !part && wait === defaultWait(world);
      for (const each of rested) each.rests = each !== process;
      return taken.choice;
    }

    const machine: Machine = { ...program, scheduler, observer };
    if (option?.outlasts) {
      const process = world.processes[option.wait.process];
      const round = loops.standingOf(world, process)!.round!;
      const outlasting = await loops.outlasting(round);
      if (!outlasting.exit) return undefined;
      skipRounds(machine, world, process, round, outlasting);
      alone = { process: process.index, exit: outlasting.exit, wakeups: process.wakeups };
    }
    do {
      await study?.();
      study = undefined;
      await proceed(machine, world);
    } while (study);
    settle();
    return isFinished(world) && land() ? walk : undefined;
  }

  const searcher: Searcher = {
    frontier,
    facts,
    moves: 0,
    triedEveryCut: () => cuts.triedEvery,
    async follow(faults) {
      const branch = frontier.take(faults)!;
      const { done, value: option } = branch.options.next();
      if (done) return undefined;
      // To the back of the line, so that a state with very many choices holds up no other.
      frontier.add(branch);
      const condition = option?.part && !option.isDue && conditionFor(branch.world, option, bounds);
      if (!condition) return walkFrom(branch, option);
      facts.setAside([{ ...branch, options: [{ ...option!, isDue: true }].values() }], condition);
    },
  };
  frontier.add(branchOf({ world: start, switches: 0 }, [undefined]));
  return searcher;
}
