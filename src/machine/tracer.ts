// Writes down the processes, moves and output of a run, and whose steps came when.

import { errorOf } from '../trace/outcome-of.ts';
import type { Lock, Moment, Move, Period, Printed } from '../trace/trace.ts';
import type { ProcessRecord, Trace, Waiting } from '../trace/trace.ts';
import { fromWorkingFolder } from './disk/paths.ts';
import type { History } from './history.ts';
import { BOOT_TIME } from './protocol.ts';
import type { Runtime } from './runtime.ts';
import { timeOf } from './time.ts';
import type { Made, Observer, Stalled, Wait, World } from './world.ts';

/** A process ran, from this step of the run until the next span's. */
export interface Span {
  process: number;
  history: History;
  start: number;
}

type Traced = Pick<Trace, 'processes' | 'moves' | 'output' | 'readsClock' | 'locks' | 'waits'>;

export interface Tracer extends Observer {
  spans: Span[];
  /** The moves of a recovery are listed only as far as the last that a plan has to name. */
  finish(): Traced;
}

/** Turns the list of what holds now, given again and again, into the period of each item. */
function trackPeriods<Item extends object>(
  now: () => Moment,
): { all: (Item & Period)[]; see(items: Item[]): void } {
  const all: (Item & Period)[] = [];
  let open = new Map<string, Item & Period>();
  function see(items: Item[]): void {
    if (items.length + open.size === 0) return;
    const before = open;
    open = new Map();
    for (const item of items) {
      const key = JSON.stringify(item);
      if (!before.has(key)) all.push({ ...item, from: now() });
      open.set(key, before.get(key) ?? all.at(-1)!);
    }
    for (const [key, period] of before) if (!open.has(key)) period.until = now();
  }
  return { all, see };
}

function shownLock({ process, op, type, path, ino, start, length }: Lock): Lock {
  return { process, op, type, path, ino, start, length };
}

function waitingOf({ wait: { process, op, nth, call }, holders, lock }: Stalled): Waiting {
  const waiting = { process, op, nth, path: fromWorkingFolder(call!.path), holders };
  return lock ? { ...waiting, lock: shownLock(lock) } : waiting;
}

export function createTracer(runtime: Runtime, world: World): Tracer {
  const processes: ProcessRecord[] = [];
  const moves: Move[] = [];
  const output: Printed[] = [];
  const spans: Span[] = [];
  /** Each time that a process went on: how many steps it had taken, and how many the run had. */
  const starts: [own: number, ofRun: number][][] = [];
  const inRun = new Map<string, number>();
  let listed = 0;
  const now = (): Moment => ({ steps: world.steps, moves: moves.length });
  const locks = trackPeriods<Lock>(now);
  const waits = trackPeriods<Waiting>(now);
  let readsClock = false;

  function ownerOf({ process, by, issued }: Wait): Pick<Move, 'by'> | undefined {
    if (by === undefined || !starts[process]) return undefined;
    // A package can make very many calls for one step.
    const key = `${process} ${by}`;
    if (!inRun.has(key)) {
      const [own, ofRun] = starts[process].findLast(([first]) => first <= by)!;
      inRun.set(key, ofRun + by - own);
    }
    const step = inRun.get(key)!;
    return step === issued.steps - 1 ? undefined : { by: step };
  }

  function lookAtDevices(): void {
    if (world.left) return;
    locks.see(world.devices.flatMap((device) => device.locks?.() ?? []).map(shownLock));
  }

  function lookAtWaits(): void {
    if (!world.left) waits.see(world.alive.flatMap(({ stalled }) => stalled).map(waitingOf));
  }

  return {
    spans,
    started({ history: { identity }, role }, name) {
      processes.push({
        name: name ?? identity.file.slice(identity.file.lastIndexOf('/') + 1),
        file: runtime.fileOf(identity),
        role,
        started: now(),
        ended: now(),
        end: { kind: 'stuck' },
      });
    },
    resumed({ index, history, steps }) {
      if (world.left) return;
      (starts[index] ??= []).push([steps, world.steps]);
      spans.push({ process: index, history, start: world.steps });
      readsClock ||= history.requests.at(-1)?.kind === 'clock';
    },
    printed({ index }, stream, text) {
      output.push({ process: index, stream, text, step: world.steps });
    },
    stalled: lookAtWaits,
    moved(made) {
      const process = world.processes[made.wait.process];
      const time = process ? timeOf(world, process) : world.clock + world.spentByEnded;
      moves.push({ ...moveOf(made, world.steps, time - BOOT_TIME), ...ownerOf(made.wait) });
      if (!world.left || made.fault || made.part || made.overtook) listed = moves.length;
      lookAtDevices();
    },
    ended({ index, end }) {
      Object.assign(processes[index], { ended: now(), end });
      // What a stuck process holds and waits for is the picture of its end.
      if (end!.kind === 'stuck' && errorOf(end!)) return;
      lookAtDevices();
      lookAtWaits();
    },
    finish() {
      moves.length = listed;
      for (const moment of processes.flatMap(({ started, ended }) => [started, ended])) {
        moment.moves = Math.min(moment.moves, listed);
      }
      return {
        processes,
        moves,
        output,
        ...(readsClock && { readsClock }),
        ...(locks.all.length > 0 && { locks: locks.all }),
        ...(waits.all.length > 0 && { waits: waits.all }),
      };
    },
  };
}

function moveOf(made: Made, step: number, time: number): Move {
  const { wait, overtook, reply, footprint, fault, part, choices } = made;
  const { process, op, nth, issued, call } = wait;
  const move: Move = { process, op, nth, step, issued, time, changed: [] };
  if (call) move.path = fromWorkingFolder(call.path);
  if (op === 'timer') move.delay = Math.floor(wait.delay);
  if (call?.to !== undefined) move.to = fromWorkingFolder(call.to);
  if (overtook) move.overtook = true;
  if (fault) move.fault = fault;
  if (part) move.part = part;
  if (footprint) move.footprint = footprint;
  if (choices) move.choices = choices;
  if (reply && 'error' in reply) move.error = reply.error;
  else if (reply) {
    move.changed = reply.changed;
    if (reply.bytes !== undefined) move.bytes = reply.bytes;
  }
  return move;
}
