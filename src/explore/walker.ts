// Follows one run: it takes the option that it is given, and goes on from there in the plainest way.

import { endOfRead } from '../machine/devices/disk.ts';
import type { History } from '../machine/history.ts';
import { proceed } from '../machine/proceed.ts';
import { callsInFlight, defaultWait, ownNextWait } from '../machine/waits.ts';
import { isFinished, type Choice, type Machine, type Made } from '../machine/world.ts';
import type { Observer, Process, Wait, World } from '../machine/world.ts';
import type { Footprint } from '../trace/footprint.ts';
import type { Bounds, Chance } from '../trace/outcome.ts';
import type { Branch, Cut, Option, Walk } from './branch.ts';
import { noteRead, type Cuts } from './cuts.ts';
import { branchOf, copyOf, lateReplyTo, type Decider, type Decision } from './decide.ts';
import type { Condition, Facts } from './facts.ts';
import type { Frontier } from './frontier.ts';
import type { Likenesses } from './likenesses.ts';
import { replyMatters, setsTimer, userOf } from './reductions.ts';
import { onlyAsks, skipRounds } from './rounds.ts';
import { extended } from './shorten.ts';
import type { Keys } from './states.ts';

export type Program = Omit<Machine, 'scheduler' | 'observer'>;

/** What all the walks of one pass share. */
export interface Terrain {
  program: Program;
  bounds: Bounds;
  keys: Keys;
  likenesses: Likenesses;
  frontier: Frontier;
  facts: Facts;
  cuts: Cuts;
  decider: Decider;
  onLook(at: Chance): void;
  /** True when the run under way should be put aside for now. */
  mustYield(): boolean;
  /** How many moves they have made, and how often a waiting loop made a state known. */
  moves: number;
  folds: number;
}

/** So many runs are followed past a state that only a waiting loop made known, and then ever fewer. */
const CHECKED_FOLDS = 16;

function cutOf(branch: Branch, { wait, fault, cut }: Option): Cut | undefined {
  if (cut || fault?.kind !== 'power') return cut;
  const { world, trail, switches, aftermath, faults } = branch;
  const at = { world, trail, switches, aftermath, faults, wait };
  return {
    at,
    doubts: world.disk.current().doubts(),
    remnants: [],
    from: undefined,
    read: new Map(),
  };
}

function isDefault(world: World, { wait, fault, part }: Choice): boolean {
  if (fault || part) return false;
  const resting = world.alive.filter(({ rests }) => rests);
  for (const process of resting) process.rests = false;
  const byDefault = defaultWait(world);
  for (const process of resting) process.rests = true;
  return wait === byDefault;
}

export class Walker implements Observer {
  readonly #terrain: Terrain;
  readonly #walk: Walk;
  /** The decision whose move is under way, what that move has used, and where it was made. */
  #decision?: Decision;
  #use?: Condition['use'];
  #isDefault = false;
  #isInRound = false;
  #first?: Decision;
  /** A cut that has been made, and whose aftermath is not known yet. */
  #cut?: Cut;
  /** A process that goes on alone until it has this history. */
  #alone?: { process: Process; exit: History; wakeups: number };
  /** It only goes on to see whether a process acts as the one that it was taken for. */
  #isChecking = false;
  #study?: () => Promise<void>;

  constructor(terrain: Terrain, origin: Branch) {
    this.#terrain = terrain;
    this.#walk = copyOf(origin);
  }

  /** Gives the run if it came to an end. */
  async follow(origin: Branch, option?: Option): Promise<Walk | undefined> {
    const { stages, recover, firstPid, histories } = this.#terrain.program;
    const scheduler = (): Choice | undefined => this.#choose();
    const machine: Machine = { stages, recover, firstPid, histories, scheduler, observer: this };
    const { world } = this.#walk;
    if (option?.outlasts) {
      await this.#skipToLastTry(machine, world.processes[option.wait.process]);
    } else if (option) {
      this.#first = { choice: option, lateReply: lateReplyTo(option, origin) };
      this.#cut = cutOf(origin, option);
    }
    await proceed(machine, world);
    while (this.#study) {
      await this.#study();
      this.#study = undefined;
      await proceed(machine, world);
    }
    this.#settle();
    return isFinished(world) && this.#land() ? this.#walk : undefined;
  }

  touched(process: Process, footprint: Footprint, wait?: Wait): void {
    const { world, aftermath } = this.#walk;
    const user = userOf(process, wait);
    if (wait) this.#use = { user, footprint };
    if (aftermath && !this.#cut) noteRead(aftermath, footprint, endOfRead(wait?.call));
    // A recovery has only its own children beside it.
    const hasCompany = world.left ? world.processes.at(-1)!.parent : world.processes.length > 1;
    if (hasCompany || process.pending > 1)
      this.#terrain.facts.sharingIn(world.stage).note(user, footprint);
  }

  stalled(process: Process): void {
    const sharing = this.#terrain.facts.sharingIn(this.#walk.world.stage);
    for (const { wait, footprint } of process.stalled)
      sharing.note(userOf(process, wait), footprint);
  }

  moved(made: Made): void {
    const walk = this.#walk;
    walk.trail = extended(walk.trail, walk.world, made, this.#isDefault);
    this.#terrain.moves++;
  }

  resumed({ history }: Process): void {
    const { frontier, facts, bounds, onLook } = this.#terrain;
    const kind = history.requests.at(-1)?.kind;
    if (kind === 'clock') onLook('time');
    if (kind === 'seed') onLook('random');
    const hasTimer = setsTimer(history);
    if (hasTimer) facts.learn('sets a timer');
    const decision = this.#decision;
    if (!decision) return;
    // When a timer is set matters beside the others' timers, unless it is the sleep of a waiting loop.
    if (hasTimer || decision.independence === 'inner') decision.independence = undefined;
    const onlySleeps = hasTimer && this.#isInRound && onlyAsks(history);
    if (decision.lateReply && !onlySleeps && replyMatters(this.#walk.world, history, bounds)) {
      frontier.add(decision.lateReply);
    }
    decision.lateReply = undefined;
  }

  ended(process: Process): void {
    const hasCalls = process.calls && callsInFlight(this.#walk.world, process).length > 0;
    if (hasCalls) this.#terrain.facts.learn('ends with a call in flight');
  }

  async #skipToLastTry(machine: Machine, process: Process): Promise<void> {
    const { likenesses } = this.#terrain;
    const { world } = this.#walk;
    const standing = likenesses.standingOf(world, process)!;
    const outlasting = await likenesses.loops.outlasting(standing.round!);
    // Unlike the one that was studied, this wait has no end. The walk goes on as from any such.
    if (!outlasting.exit) return void (standing.loop = { ...standing.loop!, givesUp: false });
    skipRounds(machine, world, process, standing.round!, outlasting);
    process.rests = false;
    this.#alone = { process, exit: outlasting.exit, wakeups: process.wakeups };
  }

  #choose(): Choice | undefined {
    const { likenesses } = this.#terrain;
    const { world } = this.#walk;
    this.#settle();
    const decision = this.#decide();
    if (!decision) return undefined;
    const { choice } = (this.#decision = decision);
    const process: Process | undefined = world.processes[choice.wait.process];
    this.#use = undefined;
    this.#isDefault = !this.#alone && isDefault(world, choice);
    this.#isInRound = !!process && likenesses.isInRound(world, process);
    if (process) process.rests = false;
    return choice;
  }

  #decide(): Decision | undefined {
    const { likenesses, frontier, decider, mustYield } = this.#terrain;
    const walk = this.#walk;
    const given = this.#first ?? this.#goOnAlone();
    this.#first = undefined;
    if (given) return given;
    this.#study = likenesses.study(walk.world);
    if (this.#study || !this.#land()) return undefined;
    if (mustYield()) return void frontier.addFirst(branchOf(walk, [undefined]));
    const decision = this.#isChecking
      ? 'alike'
      : decider.decide(walk, this.#decision?.isForced ?? true);
    if (decision !== 'alike') return decision;
    this.#isChecking ||= this.#isWorthChecking();
    const choice = this.#isChecking ? decider.plainest(walk.world) : undefined;
    return choice && { choice };
  }

  #goOnAlone(): Decision | undefined {
    if (!this.#alone) return undefined;
    const { process, exit, wakeups } = this.#alone;
    process.wakeups = wakeups;
    if (process.history === exit || process.end) return (this.#alone = undefined);
    return { choice: { wait: this.#walk.world.passing ?? ownNextWait(process)! } };
  }

  /** Now that the last move is made, it is known what the choices that it passed over depend on. */
  #settle(): void {
    const decision = this.#decision;
    if (!decision?.passedOver) return;
    const { passedOver, independence } = decision;
    const fact = independence === 'inner' ? 'ends with a call in flight' : undefined;
    this.#terrain.facts.setAside(passedOver, independence && this.#use && { use: this.#use, fact });
    decision.passedOver = undefined;
  }

  /** False if another cut has left the same. */
  #land(): boolean {
    if (!this.#cut) return true;
    const { cuts, keys } = this.#terrain;
    const walk = this.#walk;
    const [aftermath, isNew] = cuts.land(
      this.#cut,
      keys.of(walk.world),
      walk.switches,
      walk.aftermath,
    );
    walk.aftermath = aftermath;
    this.#cut = undefined;
    return isNew;
  }

  #isWorthChecking(): boolean {
    const folds = ++this.#terrain.folds;
    return folds <= CHECKED_FOLDS || Number.isInteger(Math.log2(folds));
  }
}
