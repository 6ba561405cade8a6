// When two states of a search are the same, and how one came out.

import { Digest } from '../machine/disk/digest.ts';
import { listOf } from '../machine/queue.ts';
import { POLLS } from '../machine/waits.ts';
import type { Process, Wait, World } from '../machine/world.ts';
import { errorOf, outcomeFrom } from '../trace/outcome-of.ts';
import type { Outcome } from '../trace/outcome.ts';
import type { Problem } from '../trace/problem.ts';
import type { End } from '../trace/trace.ts';
import type { Likenesses } from './likenesses.ts';
import type { Memory } from './memory.ts';

// Each field of a world and of a process is in one of these lists, or this file does not compile.
type Keyed =
  | ('devices' | 'clock' | 'stamps' | 'spentByEnded' | 'stage' | 'processes' | 'unreported')
  | ('passing' | 'faults' | 'left' | 'recoveredFrom' | 'softLimit' | 'polls')
  | ('history' | 'parent' | 'blockedOn' | 'calls' | 'timers' | 'wakeups' | 'spent')
  | ('pausedUntil' | 'rests' | 'end');
type Derived =
  | ('disk' | 'alive' | 'seed' | 'limited' | 'index' | 'role' | 'timersById' | 'gated')
  | ('stalled' | 'pending' | 'stdout' | 'stderr');
type OnlyOrdersChoices = 'last' | 'waits' | 'counts' | 'turns';
type OnlyCountsToALimit = 'moves' | 'steps' | 'printed' | 'traffic';
type Listed<Field extends Keyed | Derived | OnlyOrdersChoices | OnlyCountsToALimit> = Field;
export type StateField = Listed<keyof World | keyof Process>;

export interface Keys {
  /** Equal only for states from which the same outcomes can come. `context` is one more part of it. */
  of(world: World, context?: number): string;
}

/** In a world that is not timed, timers count from now, and among overdue ones only the order matters. */
export function createKeys(memory: Memory, likenesses: Likenesses): Keys {
  const printed: (number | undefined)[] = [];
  const progress = new WeakMap<Wait, number>();

  /** Of a process that is done, only what the outcome holds still matters. */
  function addEnd(key: Digest, { history, stdout, stderr }: Process, end: End): void {
    printed[history.id] ??= memory.numberOfAll(stdout, stderr);
    key.word(memory.numberOf(end.kind)).word(memory.numberOf(errorOf(end)));
    // A limit can end a process before it has printed all that its history holds.
    key.word(printed[history.id]!).word(stdout.length);
  }

  /** Its history says what a process has asked for, but not how far each call has come. */
  function progressOf(wait: Wait): number {
    const { call, writing, reply } = wait;
    if (!writing && !reply) return memory.numberOf(call);
    if (!progress.has(wait)) {
      progress.set(
        wait,
        memory.numberOfAll(wait.op, writing?.rest.length, writing?.failure, reply),
      );
    }
    return progress.get(wait)!;
  }

  function addProcess(
    key: Digest,
    world: World,
    process: Process,
    timeOf: (due: number) => number,
  ): void {
    const { wakeups, parent, blockedOn, pausedUntil, calls, timers } = process;
    const question = calls ? undefined : blockedOn?.question;
    if (process.end) return addEnd(key.word(-1), process, process.end);
    key.number(process.spent);
    if (question?.kind === 'end' && !parent) return addEnd(key.word(-2), process, question.end);
    const standing = likenesses.standingOf(world, process);
    key
      .word(standing?.likeness ?? process.history.id)
      .word(wakeups)
      .word(Number(process.rests));
    key.word(parent?.process ?? -1).word(parent?.id ?? 0);
    if (pausedUntil !== undefined)
      key.number(timeOf(pausedUntil)).word(Number(world.polls < POLLS));
    const waits = listOf(timers, listOf(calls)).sort((a, b) => a.id - b.id);
    const byId = waits.length > 1 && standing && new Map(waits.map((wait) => [wait.id, wait]));
    // A call that has started a child is pending only for its process.
    const inOrder = byId ? standing.pending.flatMap(({ id }) => byId.get(id) ?? []) : waits;
    for (const wait of blockedOn ? [blockedOn, ...inOrder] : inOrder) {
      if (wait.op !== 'timer') key.word(progressOf(wait));
      // The sleep of a waiting loop can end at any time.
      else if (!likenesses.isInRound(world, process)) key.number(timeOf(wait.due));
    }
    key.word(-3);
  }

  return {
    of(world, context = -1) {
      const { clock, passing, left } = world;
      const key = new Digest().word(context).word(world.stage).word(world.faults);
      key.word(passing?.process ?? -2).word(memory.numberOf(world.softLimit));
      for (const { state } of world.devices) key.word(memory.numberOf(state));
      if (left) key.word(left.state as number).word(world.recoveredFrom ?? -1);
      if (world.stamps) addTimes(key, world);
      for (const { index, parent } of world.unreported)
        key.word(index).word(parent!.process).word(parent!.id);
      let dues: number[] | undefined;
      const timeOf = (due: number): number =>
        due > clock ? due - clock : -(dues ??= duesOf(world)).indexOf(due);
      for (const process of world.processes) addProcess(key, world, process, timeOf);
      return key.key();
    },
  };
}

/** A stamp that every process has passed can no longer move anyone's time. */
function addTimes(key: Digest, { clock, spentByEnded, stamps, alive }: World): void {
  key.number(clock).number(spentByEnded);
  const passed = Math.min(...alive.map(({ spent }) => spent));
  const ahead: string[] = [];
  for (const [resource, stamp] of stamps!) {
    for (const [access, spent] of Object.entries(stamp)) {
      if (spent > passed) ahead.push(`${access} ${resource} ${spent}`);
    }
  }
  key.text(ahead.sort().join());
}

function duesOf({ alive }: World): number[] {
  const dues = alive.flatMap(({ timers, blockedOn, pausedUntil }) => [
    ...listOf(timers, blockedOn?.op === 'timer' ? [blockedOn] : []).map(({ due }) => due),
    pausedUntil ?? Infinity,
  ]);
  return dues.sort((a, b) => a - b);
}

export function outcomeAt({ processes, left }: World): Outcome {
  return outcomeFrom(processes, left!.current().contents());
}

export function limitMet({ processes }: World): Problem | undefined {
  for (const { end } of processes) if (end?.kind === 'limit') return end.error;
}
