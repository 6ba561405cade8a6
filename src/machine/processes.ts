// The life of a process: how it starts, what becomes of its requests, and how it ends.

import { Buffer } from 'node:buffer';
import { joined, type Footprint } from '../trace/footprint.ts';
import { LIMITS } from '../trace/limits.ts';
import type { ProcessSpec } from '../trace/spec.ts';
import type { End } from '../trace/trace.ts';
import { isOver, limitEnd } from './ends.ts';
import { MOST_REQUESTS, type History } from './history.ts';
import { ANSWER, type Owned, type Request } from './protocol.ts';
import { find } from './queue.ts';
import { spend } from './time.ts';
import { createWait, setPending } from './waits.ts';
import { firstCallOf } from './whole-file.ts';
import type { Machine, Process, Wait, World } from './world.ts';

export function addProcess(
  machine: Machine,
  world: World,
  { file, name, args = [], env, stdin, cwd, source }: ProcessSpec & { source?: string },
  role: Process['role'],
  parent?: Wait,
): void {
  const index = world.processes.length;
  const identity = { pid: machine.firstPid + index, file, source, args, env, stdin, cwd };
  const process: Process = {
    index,
    role,
    history: machine.histories.rootOf(identity),
    parent,
    blockedOn: undefined,
    calls: undefined,
    timers: undefined,
    timersById: undefined,
    gated: [],
    stalled: [],
    pending: 0,
    counts: {},
    turns: 0,
    wakeups: 0,
    steps: 0,
    spent: parent ? world.processes[parent.process].spent : 0,
    pausedUntil: undefined,
    rests: false,
    stdout: '',
    stderr: '',
    end: undefined,
  };
  world.processes.push(process);
  world.alive.push(process);
  machine.observer.started?.(process, name);
}

export function isAlive({ alive }: World, pid: number): boolean {
  return alive.some(({ history }) => history.identity.pid === pid);
}

/** What `kill(pid, 0)` reads. */
export function lifeOf(pid: number): string {
  return `process ${pid}`;
}

/** The process reads or writes this, which takes time. */
export function touch(
  machine: Machine,
  world: World,
  process: Process,
  footprint: Footprint,
  wait?: Wait,
): void {
  spend(world, process, footprint);
  machine.observer.touched?.(process, footprint, wait);
}

/** Frees all that the process holds, and gives what its end changes. */
export function release({ devices }: World, { index, history }: Process): Footprint {
  const freed = devices.flatMap((device) => device.release?.(index) ?? []);
  return freed.reduce(joined, { writes: [lifeOf(history.identity.pid)] });
}

export function endProcess(machine: Machine, world: World, process: Process, how: End): void {
  // One that is held at its exit has already done all that it was going to.
  const question = process.blockedOn?.question;
  process.end = question?.kind === 'end' && how.kind !== 'limit' ? question.end : how;
  touch(machine, world, process, release(world, process));
  world.spentByEnded = Math.max(world.spentByEnded, process.spent);
  world.alive.splice(world.alive.indexOf(process), 1);
  if (process.parent) world.unreported = [...world.unreported, process];
  machine.observer.ended?.(process);
}

/** A limit belongs to the whole run, so like a power cut it ends every process. */
export function endAll(machine: Machine, world: World, how: End): void {
  world.limited ||= how.kind === 'limit';
  world.passing = undefined;
  for (const process of [...world.alive]) endProcess(machine, world, process, how);
}

/** Does what the process did after the last event of this history. */
export function resume(machine: Machine, world: World, process: Process, history: History): void {
  const { requests, steps } = history;
  process.history = history;
  machine.observer.resumed?.(process);
  for (let index = 0; index < steps.length && !process.end; index++) {
    // A recovery's steps are not part of the run.
    if (!world.left) world.steps += steps[index] - process.steps;
    process.steps = steps[index];
    if (isOver('steps', world.steps)) {
      world.steps = LIMITS.steps;
      endAll(machine, world, limitEnd('steps'));
    } else if (index === MOST_REQUESTS) endAll(machine, world, limitEnd('moves'));
    else if (index < requests.length) serve(machine, world, process, requests[index]);
  }
}

function serve(machine: Machine, world: World, process: Process, request: Request): void {
  if (request.kind === 'print') {
    world.printed += Buffer.byteLength(request.text);
    if (isOver('output', world.printed)) return endAll(machine, world, limitEnd('output'));
    process[request.stream] += request.text;
    machine.observer.printed?.(process, request.stream, request.text);
  } else if (request.kind === 'met') {
    world.softLimit ??= request.limit;
  } else if (request.kind === 'spend') {
    if (world.stamps) process.spent += request.time;
  } else if (request.kind === 'clear') {
    setPending(world, process, find(process.timersById, request.id)!, false);
  } else if (request.kind === 'end' && request.end.kind === 'limit') {
    endAll(machine, world, request.end);
  } else if (request.kind !== 'idle') {
    const wait = waitFor(world, process, request);
    setPending(world, process, wait, true);
    if (wait.question) world.passing = wait;
    // So many could never finish within the limit, and they would fill the memory first.
    if (isOver('moves', process.pending)) endAll(machine, world, limitEnd('moves'));
  }
}

function waitFor(
  world: World,
  process: Process,
  request: Exclude<Request, { kind: 'print' | 'met' | 'spend' | 'clear' | 'idle' }>,
): Wait {
  const id = 'id' in request ? request.id : ANSWER;
  const { by } = request as Owned;
  if ('delay' in request) return createWait(world, process, id, 'timer', request, by);
  if (!('call' in request)) {
    const op = request.kind === 'end' ? 'exit' : request.kind;
    return createWait(world, process, id, op, { question: request });
  }
  return createWait(world, process, id, request.call.op, firstCallOf(request.call, id), by);
}
