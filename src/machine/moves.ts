// What a move does: it finishes a call, fires a timer, lets something pass or applies a fault.

import { rowOf } from '../trace/faults.ts';
import type { End } from '../trace/trace.ts';
import { amended } from './amended.ts';
import { perform } from './calling.ts';
import type { Call, Effect } from './devices/device.ts';
import { DONE, type Reply } from './disk/calls.ts';
import { isOver, limitEnd } from './ends.ts';
import { addProcess, endAll, endProcess, isAlive, lifeOf, touch } from './processes.ts';
import type { Answer, Event, Question } from './protocol.ts';
import { timeOf } from './time.ts';
import { createWait, isBusy, isWakeup, ownNextWait, POLLS, setPending } from './waits.ts';
import { endRead, nextOf, startRead } from './whole-file.ts';
import type { Choice, Machine, Made, Process, Wait, World } from './world.ts';

/** A pause lasts a year, which is longer than any lock or lease. */
const PAUSE = 365 * 24 * 60 * 60 * 1000;

const KILLED: End = { kind: 'killed', by: 'kill' };
const POWER_CUT: End = { kind: 'killed', by: 'power' };

/** An event that a process is to get. */
export interface Turn {
  process: Process;
  event: Event;
}

export function makeMove(machine: Machine, world: World, choice: Choice): Turn | undefined {
  const { wait, fault, part } = choice;
  const process: Process | undefined = world.processes[wait.process];
  const passes = wait === world.passing && !fault && !part;
  world.passing = undefined;
  if (passes) return process && finish(machine, world, process, wait);
  if (isOver('moves', world.moves + 1)) return void endAll(machine, world, limitEnd('moves'));

  const row = fault && rowOf(fault);
  const made: Made = { wait, fault, part, overtook: !!process && wait !== ownNextWait(process) };
  if (process) process.pausedUntil = undefined;
  if (fault?.kind === 'power') made.choices = world.disk.cutPower(fault.survivors);
  const effect = row?.fallsOn === 'move' ? undefined : takeEffect(world, process!, made);
  if (made.footprint) touch(machine, world, process!, made.footprint, wait);
  machine.observer.moved?.(made);
  count(world, made);
  if (isOver('traffic', world.traffic)) return void endAll(machine, world, limitEnd('traffic'));

  switch (row?.sequel ?? 'goes on') {
    case 'blackout':
      return void endAll(machine, world, POWER_CUT);
    case 'dies':
      return void endProcess(machine, world, process!, KILLED);
    case 'pauses':
      return void (process!.pausedUntil = world.clock + PAUSE);
    case 'goes on':
      if (part && part !== 'early') return;
      process!.turns++;
      return finish(machine, world, process!, wait, effect);
  }
}

function count(world: World, { wait, fault, reply }: Made): void {
  const success = reply && 'changed' in reply ? reply : undefined;
  const isPoll = wait.process === world.last && wait.op !== 'timer' && !success?.changed.length;
  world.polls = isPoll ? world.polls + 1 : 0;
  world.last = wait.process;
  world.moves++;
  world.traffic += success?.bytes ?? 0;
  if (fault) world.faults++;
  if (reply && 'error' in reply) world.softLimit ??= reply.limit;
}

/** Changes a device or the clock, and notes in `made` what came of it. */
function takeEffect(world: World, process: Process, made: Made): Effect | undefined {
  const { wait, fault, part } = made;
  if (wait.op === 'timer') {
    if (isWakeup(world, wait)) process.wakeups++;
    world.clock = Math.max(world.clock, wait.due);
  }
  if (!wait.call || wait.reply) return;
  const performOther = (call: Call): Effect => perform(world, wait.process, call);
  if (part === 'start') {
    const { rest, footprint } = startRead(wait, performOther);
    made.footprint = footprint;
    return void replace(world, process, wait, rest);
  }
  const effect = perform(world, wait.process, wait.call, fault);
  const { reply, footprint, next } = effect;
  Object.assign(made, { reply, footprint });
  endRead(wait, performOther);
  if (part === 'effect' && !next) replace(world, process, wait, amended(wait, { reply }));
  return effect;
}

function replace(world: World, process: Process, wait: Wait, successor: Wait): void {
  setPending(world, process, wait, false);
  setPending(world, process, successor, true);
}

/** Ends the wait. Gives nothing if the process is not to hear of that. */
function finish(
  machine: Machine,
  world: World,
  process: Process,
  wait: Wait,
  effect?: Effect,
): Turn | undefined {
  const { id, question } = wait;
  const reply = effect?.reply ?? wait.reply;
  setPending(world, process, wait, false);
  if (question?.kind === 'end') return void endProcess(machine, world, process, question.end);
  if (!reply)
    return {
      process,
      event: { id, answer: question && answer(machine, world, process, question) },
    };
  if (effect?.starts) return void startChild(machine, world, wait, effect.starts);
  const next = effect?.next ? { call: effect.next } : nextOf(wait, reply);
  if ('reply' in next) return { process, event: eventOf(id, next.reply) };
  setPending(world, process, createWait(world, process, id, next.call.op, next, wait.by), true);
}

function answer(machine: Machine, world: World, process: Process, question: Question): Answer {
  if (question.kind === 'clock') return timeOf(world, process);
  if (question.kind !== 'alive') return world.seed;
  touch(machine, world, process, { reads: [lifeOf(question.pid)] });
  return isAlive(world, question.pid);
}

const told = new WeakMap<Reply, Reply>();

/** A process is not told which paths a call changed, so that must not tell its histories apart. */
function eventOf(id: number, reply: Reply): Event {
  if ('error' in reply || reply.changed.length === 0) return { id, answer: reply };
  if (reply.result === undefined && reply.bytes === undefined) return { id, answer: DONE };
  if (!told.has(reply)) told.set(reply, amended(reply, { changed: [] }));
  return { id, answer: told.get(reply) };
}

function startChild(
  machine: Machine,
  world: World,
  wait: Wait,
  child: Required<Effect>['starts'],
): void {
  if (isOver('processes', world.alive.length + 1)) {
    return endAll(machine, world, limitEnd('processes'));
  }
  const { env, cwd } = world.processes[wait.process].history.identity;
  addProcess(machine, world, { ...child, env, cwd }, 'child', wait);
}

/**
 * The time of a pause passes all at once, as soon as no other process is in the middle of its work.
 * So one sleep of a process that polls stands for as many as it takes a lock to expire.
 */
export function passPausedTime(world: World): void {
  const isAtWork = (process: Process): boolean =>
    process.pausedUntil === undefined &&
    !process.rests &&
    process.turns > 0 &&
    isBusy(process) &&
    !(process.index === world.last && world.polls >= POLLS);
  for (const { pausedUntil = 0 } of world.alive) {
    if (pausedUntil > world.clock && !world.alive.some(isAtWork)) world.clock = pausedUntil;
  }
}
