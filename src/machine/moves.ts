// What a move does: it finishes a call, fires a timer, lets something pass or applies a fault.

import { Buffer } from 'node:buffer';
import type { End } from '../trace/trace.ts';
import type { Reply } from './disk/calls.ts';
import { isOver, limitEnd } from './ends.ts';
import { addProcess, endAll, endProcess } from './processes.ts';
import type { Event, SpawnCall } from './protocol.ts';
import { createWait, isBusy, isWakeup, ownNextWait, POLLS, setPending } from './waits.ts';
import { DONE, endRead, nextOf, startRead } from './whole-file.ts';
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

  const made: Made = { wait, fault, part, overtook: !!process && wait !== ownNextWait(process) };
  if (process) process.pausedUntil = undefined;
  const isStopped = fault && fault.kind !== 'error' && fault.kind !== 'short';
  if (fault?.kind === 'power') made.choices = world.disk.cutPower(fault.survivors);
  else if (!isStopped) made.reply = takeEffect(world, process!, choice);
  machine.observer.moved?.(made);
  count(world, made);

  if (isOver('traffic', world.traffic)) endAll(machine, world, limitEnd('traffic'));
  else if (fault?.kind === 'power') endAll(machine, world, POWER_CUT);
  else if (fault?.kind === 'pause') process!.pausedUntil = world.clock + PAUSE;
  else if (isStopped) endProcess(machine, world, process!, KILLED);
  else if (!part || part === 'early') {
    process!.turns++;
    return finish(machine, world, process!, wait, made.reply ?? wait.reply);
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

/** Changes the disk or the clock, and gives what the disk said. */
function takeEffect(world: World, process: Process, choice: Choice): Reply | undefined {
  const { wait, fault, part } = choice;
  const { call } = wait;
  if (wait.op === 'timer') {
    if (isWakeup(world, wait)) process.wakeups++;
    world.clock = Math.max(world.clock, wait.due);
  }
  if (!call || wait.reply) return;
  if (part === 'start') return void replace(process, wait, startRead(world, wait));
  const reply = world.disk.apply(
    process.index,
    call.op === 'spawn' ? { op: 'read', path: call.path } : call,
    world.clock,
    fault?.kind === 'error' || fault?.kind === 'short' ? fault : undefined,
  );
  endRead(world, wait);
  if (part === 'effect') replace(process, wait, { ...wait, reply });
  return reply;
}

function replace(process: Process, wait: Wait, successor: Wait): void {
  setPending(process, wait, false);
  setPending(process, successor, true);
}

/** Ends the wait. Gives nothing if the process is not to hear of that. */
function finish(
  machine: Machine,
  world: World,
  process: Process,
  wait: Wait,
  reply?: Reply,
): Turn | undefined {
  const { id, call, question } = wait;
  const turn = (answer?: Event['answer']): Turn => ({ process, event: { id, answer } });
  setPending(process, wait, false);
  if (question?.kind === 'end') return void endProcess(machine, world, process, question.end);
  if (question?.kind === 'clock') return turn(world.clock);
  if (question?.kind === 'alive') {
    return turn(world.alive.some(({ history }) => history.identity.pid === question.pid));
  }
  if (!reply) return turn();
  if (call?.op === 'spawn' && 'result' in reply) {
    return void spawn(machine, world, wait, reply.result as Uint8Array);
  }
  const next = nextOf(wait, reply);
  if ('reply' in next) return { process, event: eventOf(id, next.reply) };
  setPending(process, createWait(world, process, id, next.call.op, next), true);
}

const told = new WeakMap<Reply, Reply>();

/** A process is not told which paths a call changed, so that must not tell its histories apart. */
function eventOf(id: number, reply: Reply): Event {
  if ('error' in reply || reply.changed.length === 0) return { id, answer: reply };
  if (reply.result === undefined && reply.bytes === undefined) return { id, answer: DONE };
  if (!told.has(reply)) told.set(reply, { ...reply, changed: [] });
  return { id, answer: told.get(reply) };
}

function spawn(machine: Machine, world: World, wait: Wait, bytes: Uint8Array): void {
  if (isOver('processes', world.alive.length + 1)) {
    return endAll(machine, world, limitEnd('processes'));
  }
  const { path: file, args } = wait.call as SpawnCall;
  const { env, cwd } = world.processes[wait.process].history.identity;
  const source = Buffer.from(bytes).toString();
  addProcess(machine, world, { file, args, env, cwd, source }, 'child', wait);
}

/**
 * The time of a pause passes all at once, as soon as no other process is in the middle of its work.
 * So one sleep of a process that polls stands for as many as it takes a lock to expire.
 */
export function passPausedTime(world: World): void {
  const isAtWork = (process: Process): boolean =>
    process.pausedUntil === undefined &&
    process.turns > 0 &&
    isBusy(process) &&
    !(process.index === world.last && world.polls >= POLLS);
  for (const { pausedUntil = 0 } of world.alive) {
    if (pausedUntil > world.clock && !world.alive.some(isAtWork)) world.clock = pausedUntil;
  }
}
