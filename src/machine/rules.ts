// The rules of the machine: how stages start, what a move does and what a process may ask.
// A run and a search both go by these, and differ only in their schedulers and runners.

import { Buffer } from 'node:buffer';
import type { Fault } from '../trace/moves.ts';
import type { ProcessSpec } from '../trace/spec.ts';
import type { End, ProcessRecord } from '../trace/trace.ts';
import type { DiskCall, Reply } from './disk/calls.ts';
import { isOver, limitEnd, refusalEnd, resultOf } from './ends.ts';
import { START, type Answer, type Request, type SpawnCall } from './protocol.ts';
import { find } from './queue.ts';
import { defaultWait, isWakeup, setPending } from './world.ts';
import type { Machine, Process, Wait, World } from './world.ts';

export async function runToEnd(
  machine: Machine,
  world: World,
  stop?: () => boolean,
): Promise<void> {
  await settle(machine, world);
  while (world.alive.length > 0 && !stop?.()) await step(machine, world);
}

/** Makes one move, and goes on until the next is to be chosen. The run is over if none is alive. */
export async function step(machine: Machine, world: World): Promise<void> {
  if (isOver('moves', world.moves + 1)) return endAll(machine, world, limitEnd('moves'));
  const { wait, fault } = world.files
    ? { wait: defaultWait(world.alive)!, fault: undefined }
    : machine.scheduler.next(world);
  const process = world.processes[wait.process];
  const overtook = wait !== defaultWait([process]);
  if (!wait.call && !fault && isWakeup(world, wait)) process.wakeups++;
  setPending(process, wait, false);

  const reply = move(machine, world, wait, fault, overtook);
  if (wait.call?.op === 'spawn' && reply && 'result' in reply) {
    await spawn(machine, world, wait, reply.result as Uint8Array);
  } else await wake(machine, world, process, wait.id, reply);
  if (world.alive.length === 0 || world.unreported.length > 0) await settle(machine, world);
}

/** Does all that needs no move: tells parents of their children, and starts the next stage. */
export async function settle(machine: Machine, world: World): Promise<void> {
  for (;;) {
    const child = world.unreported.shift();
    if (child) {
      const { process, id } = child.parent!;
      await wake(machine, world, world.processes[process], id, resultOf(child));
    } else if (world.alive.length > 0 || world.files) {
      return;
    } else if (world.stage < machine.stages.length && !world.limited) {
      const stage = machine.stages[world.stage++].map((spec) => add(machine, world, spec, 'stage'));
      for (const process of stage) await wake(machine, world, process, START);
    } else {
      const fault = world.limited ? undefined : machine.scheduler.faultAt(world);
      if (fault) move(machine, world, undefined, fault);
      machine.observer.beforeMove?.();
      world.files = world.disk.files();
      if (machine.recover && !world.limited) {
        await wake(machine, world, add(machine, world, machine.recover, 'recover'), START);
      }
    }
  }
}

function add(
  machine: Machine,
  world: World,
  { file, name, args = [], source }: ProcessSpec & { source?: string },
  role: ProcessRecord['role'],
  parent?: Wait,
): Process {
  const index = world.processes.length;
  const pid = machine.firstPid + index;
  const identity = { index, pid, file, source, args, recorded: !world.files };
  const process: Process = {
    identity,
    runner: machine.launch(identity),
    parent,
    calls: undefined,
    timers: undefined,
    timersById: undefined,
    pending: 0,
    wakeups: 0,
    stdout: '',
    stderr: '',
    end: undefined,
  };
  world.processes.push(process);
  world.alive.push(process);
  machine.observer.started?.(process, name, role);
  return process;
}

async function spawn(machine: Machine, world: World, wait: Wait, bytes: Uint8Array): Promise<void> {
  if (isOver('processes', world.alive.length + 1)) {
    return endAll(machine, world, limitEnd('processes'));
  }
  const { path: file, args } = wait.call as SpawnCall;
  const child = { file, args, source: Buffer.from(bytes).toString() };
  await wake(machine, world, add(machine, world, child, 'child', wait), START);
}

function wake(
  machine: Machine,
  world: World,
  process: Process,
  id: number,
  answer?: Answer,
): Promise<void> | void {
  if (process.end) return;
  return process.runner.react(id, answer, (request) => serve(machine, world, process, request));
}

/** Finishes a call, fires a timer or applies a fault. Without a wait, it falls after the end. */
function move(
  machine: Machine,
  world: World,
  wait: Wait | undefined,
  fault?: Fault,
  overtook?: boolean,
): Reply | undefined {
  const observer = world.files ? undefined : machine.observer;
  observer?.beforeMove?.();
  world.moves++;
  world.faulted ||= fault !== undefined;
  let reply: Reply | undefined;
  if (fault?.kind === 'error') reply = { error: fault.code };
  else if (!fault && wait) {
    const { process, call, due } = wait;
    if (call) reply = world.disk.apply(process, diskCallOf(call), world.clock);
    else world.clock = Math.max(world.clock, due);
  }
  const choices = fault?.kind === 'power' ? world.disk.cutPower(fault.survivors) : undefined;
  observer?.moved?.({ wait, overtook, reply, fault, choices });
  if (fault?.kind === 'power') endAll(machine, world, { kind: 'killed', by: 'power' });
  if (fault?.kind === 'kill') {
    end(machine, world, world.processes[wait!.process], { kind: 'killed', by: 'kill' });
  }
  return reply;
}

function diskCallOf(call: DiskCall | SpawnCall): DiskCall {
  return call.op === 'spawn' ? { op: 'read', path: call.path } : call;
}

function end(machine: Machine, world: World, process: Process, how: End): void {
  process.runner.halt();
  process.end = how;
  world.alive.splice(world.alive.indexOf(process), 1);
  world.disk.release(process.identity.index);
  if (process.parent) world.unreported.push(process);
  machine.observer.ended?.(process);
}

/** A limit belongs to the whole run, so like a power cut it ends every process. */
function endAll(machine: Machine, world: World, how: End): void {
  world.limited ||= how.kind === 'limit';
  for (const process of [...world.alive]) end(machine, world, process, how);
}

function serve(machine: Machine, world: World, process: Process, request: Request): Answer {
  switch (request.kind) {
    case 'call':
    case 'timer':
      setPending(process, waitOf(machine, world, process, request), true);
      // So many could never finish within the limit, and they would fill the memory first.
      if (isOver('moves', process.pending)) endAll(machine, world, limitEnd('moves'));
      return;
    case 'sync':
      return callNow(machine, world, process, waitOf(machine, world, process, request));
    case 'clear':
      return void setPending(process, find(process.timersById, request.id)!, false);
    case 'clock':
      return world.clock;
    case 'alive':
      return world.alive.some(({ identity }) => identity.pid === request.pid);
    case 'print':
      world.printed += Buffer.byteLength(request.text);
      if (isOver('output', world.printed)) return void endAll(machine, world, limitEnd('output'));
      process[request.stream] += request.text;
      machine.observer.printed?.(process, request.stream, request.text);
      return;
    case 'end':
      if (request.end.kind === 'limit') endAll(machine, world, request.end);
      else end(machine, world, process, request.end);
  }
}

function waitOf(
  machine: Machine,
  world: World,
  process: Process,
  { id, nth, call, delay = 0 }: Pick<Wait, 'id' | 'nth' | 'call'> & { delay?: number },
): Wait {
  return {
    process: process.identity.index,
    id,
    op: call?.op ?? 'timer',
    nth,
    call,
    delay,
    due: world.clock + delay,
    age: world.waits++,
    issued: { steps: machine.observer.steps(), moves: world.moves },
  };
}

/** Nothing can come between two synchronous calls, so they are only for a process that is alone. */
function callNow(machine: Machine, world: World, process: Process, wait: Wait): Answer {
  const hasCompany =
    (!world.files && machine.stages[world.stage - 1].length > 1) ||
    defaultWait(world.alive.filter((other) => other !== process));
  if (hasCompany) {
    const what = `A synchronous disk call (${wait.op}) beside another process`;
    return void end(machine, world, process, refusalEnd(what, {}, ' Use node:fs/promises.'));
  }
  if (isOver('moves', world.moves + 1)) return void endAll(machine, world, limitEnd('moves'));
  return move(
    machine,
    world,
    wait,
    world.files ? undefined : machine.scheduler.faultAt(world, wait),
  );
}
